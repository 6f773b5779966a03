// Drop the starting values of the language's last `inherit` run.
MATCH (rating:Bequest {lang: $lang})
DETACH DELETE rating
