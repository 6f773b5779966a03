// Whether a language has this very spelling: from one of its sources, or from a person.
RETURN EXISTS {
  MATCH (word:Word {form: $form, lang: $lang})
  WHERE word.polarity IS NOT NULL OR any(source IN word.sources WHERE source IN $sources)
} OR EXISTS { MATCH (:Correction {form: $form, lang: $lang}) } OR EXISTS { MATCH (:Rating {form: $form, lang: $lang}) }
