// Take a scale's properties off the words. `$key` names its value, and `$nulls` has all their names.
MATCH (word:Word)
WHERE word.lang = $lang AND word[$key] IS NOT NULL
SET word += $nulls
