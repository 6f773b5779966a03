// Record that the link between two words is wrong. No edge is deleted: runs and exports filter it.
MERGE (:Correction {form: $form, lang: $lang, unlink: $other})
