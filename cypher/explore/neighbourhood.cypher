// A word with its synonyms, near-synonyms and antonyms.
// Antonyms and the strongest neighbours come first. Browser draws the edges among them too.
WITH 'good' AS word, 'en' AS lang
MATCH (centre:Word {form: word, lang: lang})
OPTIONAL MATCH (centre)-[edge:SYNONYM|ANTONYM|NEAR_SYNONYM]-(neighbour)
RETURN centre, edge, neighbour, neighbour.polarity AS polarity
ORDER BY edge:ANTONYM DESC, coalesce(abs(polarity), -1) DESC, neighbour.form
LIMIT 40
