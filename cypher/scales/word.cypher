// One word's properties on a scale, in the order of `$keys`.
OPTIONAL MATCH (word:Word {form: $form, lang: $lang})
RETURN [key IN $keys | word[key]]
