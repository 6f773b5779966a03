// The polarities that go before ratings, as [form, polarity]: the last run's seeds, then corrections, which win.
RETURN COLLECT { MATCH (seed:Seed) WHERE seed.lang = $lang RETURN [seed.form, seed.polarity] }
  + COLLECT {
    MATCH (correction:Correction {lang: $lang}) WHERE correction.polarity IS NOT NULL
    RETURN [correction.form, correction.polarity]
  }
