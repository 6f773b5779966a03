// Each word's parts of speech, as [form, one list for each source that the run sees].
UNWIND $forms AS form
MATCH (word:Word {form: form, lang: $lang})
RETURN collect([form, [at IN range(0, size(word.sources) - 1) WHERE word.sources[at] IN $sources | word.pos[at]]])
