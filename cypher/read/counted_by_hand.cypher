// The languages that a person is propagating by hand.
MATCH (spread:Spread {by_hand: true})
RETURN collect(spread.lang)
