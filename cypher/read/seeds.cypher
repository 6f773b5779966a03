// The seeds as they were given, as [form, polarity].
MATCH (seed:GivenSeed {lang: $lang})
RETURN collect([seed.form, seed.polarity])
