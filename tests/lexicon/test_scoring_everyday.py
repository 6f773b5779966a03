"""Everyday English, by kind of sentence. The sentences and the small lexicon are model-written."""

import pytest

from lexgraph import Entry, Lexicon

WORDS = {
    (
        "adj",
        0.6,
    ): """good great happy helpful comfortable reliable friendly nice clean quiet polite perfect fine
        spectacular pleased easy tasty useful honest kind kindly frank rich sunny earnest dear best relaxing
        fun beautiful proud impressive incredible wonderful fresh grateful free well pretty clearly""",
    (
        "adj",
        -0.6,
    ): "bad worse worst noisy rude awful disappointed dirty slow expensive boring savage sorry unhappy",
    ("verb", 0.6): "love recommend thank enjoy please like hope",
    ("verb", -0.6): "rob hate die sue hesitate bother ruin fail",
    ("noun", 0.7): "grace joy faith victor paradise liberty mercy",
    ("noun", -0.7): "waste mess disaster disappointment failure problem horror difficulty nuisance pain",
    ("adv", 0.6): "spectacularly stunningly",
}
EN = Lexicon(
    [
        Entry(word, value, 0.95, pos=(pos,), origin="computed")
        for (pos, value), words in WORDS.items()
        for word in words.split()
    ],
    "en",
)

# Each kind has its rule, and sentences that start with +, - or 0 for their label. Those after == look
# alike and must be left to the other rules.
KINDS = {
    "limit": """
        + We couldn't be more pleased.
        + The staff could not have been friendlier.
        + I couldnt have asked for a better guide.
        + Setting it up couldn't be simpler.
        + I can't thank the night porter enough.
        + I cannot recommend this little shop highly enough!
        + We can't speak highly enough of her.
        + I've never been happier with a kettle.
        + We have never had a nicer stay.
        + You won't find a better bakery.
        + It doesn't get much better than this.
        + I couldn't love it more.
        + Nothing could be easier.
        + Nothing is better than this.
        - The timing couldn't have been worse.
        - I could not be more disappointed.
        - I have never seen a worse film.
        - They couldn't have been less helpful.
        ==
        - It is not good enough.
        - I can't recommend it.
        - It never got better.
        - I couldn't be happy there.
        - It is no better than the last.
        0 I can't walk any faster.
    """,
    "wish": """
        - The waiter should have been more polite.
        - The sheets could have been cleaner.
        - The portions could be bigger.
        - It should've been a relaxing week.
        - I wish the room had been quiet.
        - I wish it weren't so noisy.
        - I wish it had a second port.
        - If only the bread were fresh.
        - The manual needs to be more useful.
        - I expected better.
        - We were hoping for a friendlier welcome.
        - A second towel would have been nice.
        - The lobby could do with some paint.
        - It was supposed to be fun.
        - The crew ought to be more helpful and polite.
        - The fan could be less noisy.
        - They should have told us.
        - The old version was better.
        - I've had better.
        - Their first album was better than this.
        - This place used to be great.
        - There are much better cafes in town.
        ==
        + I wish you a wonderful and happy holiday.
        0 It could be more than ten miles.
        0 You should have the form by now.
        0 It should be longer than ten letters.
        0 Is the soup good?
        0 The bus could be at the depot.
    """,
    "comparison": """
        - This pair is less comfortable.
        - The sequel is far less fun than the book.
        - They were the least helpful people.
        - It is half as good.
        - It is worse than that wonderful first album.
        + The new fan is less noisy.
        + We have had fewer problems since.
        + It is better than the awful thing we had.
        ==
        + It is no less beautiful.
        + At least it is clean.
        + The wax is used to give a fine shine.
        + We were more than happy.
        - It is not as good as the old one.
    """,
    "failure": """
        - The kettle stopped heating in May.
        - My headphones quit charging.
        - The page won't load.
        - It doesn't turn on.
        - The printer no longer works.
        - The parcel never arrived.
        - I can't log in.
        - The tablet keeps freezing.
        - The car refuses to start.
        - I was unable to connect.
        - The handle broke after a week.
        - It doesn't even seem to work.
        - I couldn't get it to sync.
        - Nobody answered.
        - Three emails and no response.
        ==
        0 We stopped at the bridge.
        0 I don't work on Fridays.
        0 The page is loading.
        0 There is no charge for parking.
        0 She keeps bees.
    """,
    "magnifier": """
        - The launch was a great disappointment.
        - What a perfect mess.
        - It was a spectacular failure.
        - An incredible waste of an evening.
        - We found it with great difficulty.
        - A fine mess they made of it.
        - The wedding was a wonderful disaster.
        - It is a great nuisance.
        - That was an impressive failure of planning.
        - I was in great pain.
        - The plan was a perfect disaster from the start.
        - They had great problems with it.
        ==
        - The acting is stunningly bad.
        - It was spectacularly boring.
        + A great hotel, no problem.
        + It is a perfect fit.
    """,
    "name": """
        0 Joy took our order.
        0 Faith is at the front desk.
        0 Frank drove the van.
        0 Sue and I left at six.
        0 Rich paid for the tickets.
        0 Victor's car is outside.
        0 Hope works on the third floor.
        0 I gave the keys to Grace.
        0 Ask Rob about the invoice.
        0 We met Mr Savage at the station.
        0 The bus stops at Paradise Road.
        0 Best Buy opened a shop here.
        + Rob was helpful.
        - Grace was rude.
        ==
        + Hope you enjoy it.
        + Rich flavour.
        + She dances with grace.
        - They rob people.
        + Great Food And Friendly Service
        + The room was Perfect.
        + Great Product, came on time.
        + It is a Great Book for kids.
        - What a Disaster.
    """,
    "politeness": """
        0 Kindly return the key at noon.
        0 Could you kindly sign here?
        0 Dear customer, your order has shipped.
        0 Best regards, Ana
        0 Kind regards
        0 Good morning, the train leaves at six.
        0 Feel free to call.
        0 Do not hesitate to write.
        0 Sorry to bother you.
        0 I would be grateful if you sent the file.
        0 Well, the shop is on the left.
        0 I'd like to change my seat.
        ==
        + They kindly carried our bags.
        + Well made.
        + We were pleased.
    """,
    "question": """
        0 Is the soup really wonderful and fresh?
        0 Is it good, or not?
        ==
        + The view is wonderful, isn't it?
        + They were friendly weren't they?
        + It tastes good, right?
        - The room wasn't clean, was it?
    """,
    "negation": """
        - I don't think it is good.
        - No, it is not good.
        - It is not clean not friendly.
        - It ain't no good.
        - I can't believe they weren't friendly.
        ==
        + I can't say I didn't enjoy it.
        + I wouldn't say it isn't useful.
        + It's not that we didn't like it.
        + There is nothing I don't love here.
        + The film is not without joy.
        - I can't deny it was boring.
    """,
    "request": """
        0 Please send a clean and fresh towel.
        0 Could you bring something tasty.
        - Please replace this awful mattress.
        ==
        + Great hotel, please send the invoice.
        + Please call :)
    """,
    "counterfactual": """
        0 If the beds had been clean and comfortable, we would have stayed.
        0 Had it been fresh, I would have eaten it.
        ==
        + We had a wonderful stay.
    """,
    "idiom": """
        + The view is to die for.
        + Her voice blew me away.
        + The party was lit.
        + These shoes are so rad.
        + This track slaps.
        - The sequel is trash.
        0 The hall was lit by candles.
        + The service is second to none.
        + It works like a charm.
        + They went above and beyond.
        + I couldn't put it down.
        + You can't go wrong with the soup.
        + I'd definitely recommend it.
        - The tour is a rip-off.
        - Oh no, the bus.
        - It cost an arm and a leg.
        - The finish leaves a lot to be desired.
        - Jazz is not my cup of tea.
        - The place has gone downhill.
        ==
        0 We spent a great deal of time there.
    """,
    "interjection": """
        + Yay, Friday.
        - Ugh, Monday.
        ==
        0 The room is pretty small.
        + It is a pretty garden.
        + I freaking love it.
        0 It is clearly the north door, according to the map.
    """,
    "hashtag": """
        - Monday again #worstweekever
        + At the coast #bestdayever
        + #SoHappy
        - #NotHappy
        - Gate 12 #nothappy
        - #badservice
        + #lovemyjob
        - #epicfail
        - #WORSTHOTELEVER
        + Home #good_times
        - It is not here #fail
        - I am not #happy
        + #bestof2020
        ==
        0 #therapist
        0 #mondaymorning
        0 Room #4
    """,
}
LABELS = {"+": "positive", "-": "negative", "0": "neutral"}


def cases(kind):
    for part, lines in enumerate(KINDS[kind].split("==")):
        for line in lines.strip().splitlines():
            yield line.strip()[2:], LABELS[line.strip()[0]], part == 0


@pytest.mark.parametrize("rule", KINDS)
def test_each_sentence_gets_its_label_by_the_rule_of_its_kind(rule):
    found = []
    for text, _, _ in cases(rule):
        score = EN.score(text)
        found.append((text, score.label, any(rule in word.rules for word in score.words)))
    assert found == list(cases(rule))


@pytest.mark.parametrize(
    ("web", "plain", "shown"),
    [
        ("It isn&#39;t good", "It isn't good", "good"),
        ("It isn&#039;t good", "It isn't good", "good"),
        ("It isn&#x27;t good", "It isn't good", "good"),
        ("It isn&apos;t good", "It isn't good", "good"),
        ("It isn&rsquo;t good", "It isn't good", "good"),
        ("It isn&amp;#39;t good", "It isn't good", "good"),
        ("It isnâ€™t good", "It isn't good", "good"),
        ("not&nbsp;very&nbsp;good", "not very good", "good"),
        ("I luv it", "I love it", "luv"),
        ("&quot;good&quot;", '"good"', "good"),
        ("g&#111;od", "good", "g&#111;od"),
        ("Lunch &#128512;", "Lunch 😀", "&#128512;"),
        ("R&amp;B&#39;s good", "R&B's good", "good"),
        ('<p class="bad">It is <b>good</b></p>', "It is good", "good"),
        ("<li>not here</li><li>good</li>", "not here. good", "good"),
        ('<a href="/bad-things" title="so bad">good</a>', "good", "good"),
        ("Off again #TheWorstDay", "Off again the worst day", "Worst"),
    ],
)
def test_text_from_the_web_reads_as_it_is_shown(web, plain, shown):
    score = EN.score(web)
    assert score.polarity == EN.score(plain).polarity != 0
    assert [web[word.start : word.end] for word in score.words] == [shown]


def test_a_value_that_a_person_gave_goes_before_an_idiom():
    assert EN.with_words({"to die for": -0.8}).score("It is to die for").label == "negative"
    assert EN.with_words({"please": 0.8}).score("please").label == "positive"


def test_the_papers_rules_know_none_of_this():
    texts = ("Grace left", "kindly send", "less good", "it should have been good")
    assert {EN.score(text, "paper").label for text in texts} == {"positive"}
    assert EN.score("#bestdayever, I luv it, it stopped working", "paper").label == "neutral"


def test_too_much_of_a_plain_quality_is_bad():
    lexicon = Lexicon({"good": 0.5}, "en", idioms=True)
    texts = ["The bed was too small.", "It's too noisy", "We went too, yesterday.", "It was not too big."]
    assert [lexicon.score(text).label == "negative" for text in texts] == [True, True, False, False]
