# Words and idioms that name or cause happiness, amusement, excitement, hope, relief and pride.
classes:
  happiness:
    doc: Being glad.
    is: [feeling]
    kind: happiness
    entries:
    - value: joy 0.58, valence 0.75
      is: [stative]
      any: [happily, glad, gladness, happy, happiness]
      adj: [pleased]
    - value: joy 0.72, valence 0.85
      is: [stative]
      any: [joy, joyful, joyfully, joyous, joyously, joyfulness, delightedly, delight in, rejoice, rejoicing, glee,
        gleeful, gleefully, chuffed, delight]
      adj: [delighted]
    - value: joy 0.88, valence 0.92
      is: [stative]
      any: [ecstatic, ecstatically, elated, elation, overjoyed, euphoric, euphoria, jubilant, jubilation, jubilantly,
        exultant, exultation, exult, rapturous, rapturously, bliss, blissful, blissfully, in ecstasy, blissed out]
    - value: joy 0.52, valence 0.65
      is: [stative]
      any: [merry, merrily, jovial, jovially, joviality, chipper, chirpy, exuberant, exuberance, ebullient, good mood,
        great mood, good spirits, high spirits, good cheer, jolly]
    - value: joy 0.6, valence 0.7
      is: [stative]
      any: [cheerful, cheerfully, cheerfulness, cheery, cheerily]
    - value: joy 0.35, valence 0.48
      is: [stative]
      any: [gladly, upbeat, perky, buoyant, lighthearted, light-hearted, carefree, jaunty, high-spirited, good-humoured,
        good-humored, happy-go-lucky, perk up, brighten up]
      adj: [bubbly]
    - value: joy 0.62, valence 0.78
      is: [causative]
      any: [delightful, delightfully, gladden, elate, heartwarming, heart-warming, uplifting]
      verb: [delight]
    - value: joy 0.42, valence 0.58
      is: [causative]
      any: [pleasing, pleasingly, cheer * up, uplift, perk <someone> up, please <me-or-us>]
      adj: [cheering]
    - value: joy 0.88, valence 0.92
      is: [stative, idiom]
      any: [over the moon, on cloud nine, on top of the world, seventh heaven, walk on air, jump for joy, leap for joy,
        dance for joy, happy as a clam, happy as a lark, happy as larry, pleased as punch, tickled pink,
        thrilled to bits, chuffed to bits, never felt better]
    - value: joy 0.52, valence 0.68
      is: [stative, idiom]
      any: [feel good, feel alive, happy camper, happy bunny, full of beans, spring in * step, like a million bucks,
        like a million dollars, joie de vivre, warm and fuzzy, warm fuzzies]
    - value: joy 0.7, valence 0.82
      is: [causative, idiom]
      any: [make <me> day, make <me> whole day, make his day, make her day, make your day, make their day,
        make <me> night, make <me> week, warm * heart, lift * spirits, raise * spirits, lift * mood, brighten * day,
        put a smile on, bring a smile, make * smile, music to * ears, make * heart sing, light up * life,
        warm the cockles]
    - value: joy 0.66, valence 0.75
      is: [stative, idiom]
      any: [heart full, heart * so full, never felt so alive, could die happy, can die happy]
    - value: joy 0.55, valence 0.72
      is: [causative]
      verb: [pleased]
    - value: joy 0.72, valence 0.85
      is: [causative]
      verb: [delighted]
    - value: joy 0.36, valence 0.48
      is: [stative]
      any: [cheer on, in fine spirits]
    - value: joy 0.2, valence 0.34
      is: [stative]
      any: [spry]
    - value: joy 0.32, valence 0.45
      is: [stative]
      noun: [cheer]
  enjoyment:
    doc: Taking pleasure in something.
    is: [feeling]
    kind: enjoyment
    entries:
    - value: joy 0.52, valence 0.68
      is: [stative]
      any: [enjoy, enjoyment, pleasure, enjoy <reflexive>, have fun, revel in, take pleasure]
      verb: [relish, savour, savor]
    - value: joy 0.48, valence 0.65
      is: [causative]
      any: [enjoyable, enjoyably, pleasurable, fun]
    - value: joy 0.32, valence 0.55
      is: [causative]
      any: [pleasant, pleasantly, agreeable]
    - value: joy 0.7, valence 0.82
      is: [stative, idiom]
      any: [have a blast, have the time of * life, whale of a time, have a * good time, have a * great time,
        get a kick out of, live it up, living * best life, "can't get enough", in <possessive> element]
    - value: joy 0.36, valence 0.42
      is: [causative]
      any: [guilty pleasure]
    - value: joy 0.62, valence 0.75
      is: [causative, idiom]
      any: [be a blast, such a blast, absolute blast, be a treat, such a treat]
  amusement:
    doc: Finding something funny.
    is: [feeling]
    kind: amusement
    entries:
    - value: joy 0.55, valence 0.6
      is: [stative]
      any: [amusement, amusedly, mirth, mirthful, hilarity, merriment]
      adj: [amused, entertained, tickled]
    - value: joy 0.5, valence 0.58
      is: [causative]
      any: [amuse, amusing, amusingly, funny, humorous, humourous, humorously, comical, comically, entertaining,
        tickle <me-or-us>]
    - value: joy 0.72, valence 0.72
      is: [causative]
      any: [hilarious, hilariously, side-splitting, hysterically funny, uproarious, crack * up, make * laugh,
        make * chuckle, make * giggle, have * in stitches, tickle * funny bone]
    - value: joy 0.28, valence 0.38
      is: [stative]
      any: [jokingly, entertain, humour, humor]
    - value: joy 0.36, valence 0.45
      is: [stative]
      any: [playful, playfully, playfulness]
    - value: joy 0.62, valence 0.62
      is: [causative]
      any: [it be hysterical, this be hysterical, that be hysterical]
  excitement:
    doc: Lively joy at what is or will be.
    is: [feeling]
    kind: excitement
    entries:
    - value: joy 0.65, interest 0.3, valence 0.72
      is: [stative]
      any: [excitement, excitedly, enthusiastic, enthusiasm, enthusiastically, enthuse, giddy]
      adj: [excited, enthused]
    - value: joy 0.82, interest 0.22, valence 0.85
      is: [stative]
      any: [exhilaration]
      adj: [thrilled, exhilarated, electrified]
    - value: joy 0.68, interest 0.28, valence 0.75
      is: [stative, slang]
      any: [stoked, psyched, pumped up, hyped up, amped, amped up, jazzed, buzzing for, absolutely buzzing, gassed up,
        hyped]
      adj: [pumped]
    - value: joy 0.55, interest 0.4, valence 0.68
      is: [causative]
      any: [excite, exciting, excitingly, thrill, thrilling, thrillingly, exhilarate, exhilarating, electrifying]
    - value: joy 0.35, interest 0.18, valence 0.52
      is: [causative]
      any: [invigorate, invigorating, energize, energise, energizing, energising, rousing, enliven, exhilaratingly]
    - value: joy 0.35, interest 0.12, valence 0.52
      is: [stative]
      any: [rejuvenated]
      adj: [invigorated, energized, energised, refreshed, revitalized]
    - value: joy 0.6, interest 0.38, valence 0.7
      is: [stative, idiom]
      any: ["can't wait", "couldn't wait", can hardly wait, could hardly wait, can barely wait, count down the days,
        count the days, "can't contain * excitement"]
    - value: joy 0.48, interest 0.32, valence 0.6
      is: [stative, idiom]
      any: [look forward to, look forward, looking forward]
    - value: interest 0.32, joy 0.22, valence 0.25
      is: [stative]
      any: [anticipation, expectantly, bated breath, in suspense]
    - value: joy 0.4, interest 0.2, valence 0.45
      is: [stative, idiom]
      any: [be <degree> down for, be <degree> down to go]
    - value: joy 0.8, interest 0.22, valence 0.84
      is: [causative]
      verb: [thrilled, exhilarated]
  hope:
    doc: Expecting or wishing for good.
    is: [feeling]
    kind: hope
    entries:
    - value: joy 0.32, interest 0.1, valence 0.35
      is: [stative]
      any: [cross * fingers]
    - value: joy 0.35, interest 0.1, valence 0.38
      is: [stative]
      any: [hope, hopefully]
    - value: joy 0.45, interest 0.1, valence 0.55
      is: [stative]
      any: [hopeful, hopefulness, high hopes, sanguine, take heart]
      adj: [heartened, encouraged]
    - value: joy 0.48, interest 0.1, valence 0.58
      is: [stative]
      any: [optimistic, optimism]
    - value: joy 0.4, valence 0.5
      is: [stative]
      any: [optimistically]
    - value: joy 0.38, interest 0.1, valence 0.52
      is: [causative]
      any: [hearten, heartening, encouragingly, give * hope, ray of hope, glimmer of hope,
        light at the end of the tunnel, silver lining, bright side, restore * faith]
      adj: [promising, encouraging]
    - value: joy 0.28, valence 0.45
      is: [stative]
      any: [confident, confidently, self-confidence, self-confident, self-assured, emboldened]
      adj: [empowered]
  contentment:
    doc: Quiet satisfaction and calm.
    is: [feeling]
    kind: contentment
    entries:
    - value: joy 0.45, valence 0.62
      is: [stative]
      any: [contented, contentedly, contentment, satisfaction, gratification, sense of fulfilment, sense of fulfillment,
        feel content, feel <degree> content, perfectly content]
      adj: [content, satisfied, fulfilled, gratified]
    - value: joy 0.42, valence 0.62
      is: [causative]
      any: [satisfying, satisfyingly, gratify, gratifying]
      adj: [fulfilling, rewarding]
    - value: joy 0.32, valence 0.52
      is: [stative]
      any: [serene, serenely, serenity, tranquil, tranquility, tranquillity, at peace, peace of mind, inner peace,
        at ease, feel at home, feel safe, feel welcome]
      adj: [relaxed]
    - value: joy 0.15, valence 0.32
      is: [stative]
      any: [calmly, calmness, peaceful, peacefully, relax, relaxation, unwind, mellow, chilled out, placid, untroubled,
        unworried, unafraid]
      adj: [calm]
    - value: joy 0.28, valence 0.48
      is: [causative]
      any: [soothe, soothing, relaxing, calming, restful, satisfy]
  relief:
    doc: The end of a worry.
    is: [feeling]
    kind: relief
    entries:
    - value: joy 0.55, valence 0.62
      is: [stative]
      any: [relief, sigh of relief, what a relief]
      adj: [relieved]
    - value: joy 0.38, valence 0.48
      is: [stative]
      any: [reassurance, solace, take comfort, feel better, get better]
      adj: [reassured, comforted, consoled, unburdened]
    - value: joy 0.32, valence 0.45
      is: [causative]
      any: [relieve, reassure, reassuring, reassuringly, comforting, put * at ease, put * mind at rest,
        put * mind at ease, set * mind at rest, ease * mind, cathartic, liberating]
      verb: [comfort]
    - value: joy 0.58, valence 0.62
      is: [stative, idiom]
      any: [weight off * shoulders, weight off * mind, weight off * chest, load off * mind, weight * lifted,
        breathe easy, breathe easier, can finally breathe]
  pride:
    doc: Joy in what oneself or one's own have done.
    is: [feeling]
    kind: pride
    entries:
    - value: joy 0.62, valence 0.72
      is: [stative]
      any: [proud, proudly, take pride, sense of pride, pride and joy, sense of achievement, sense of accomplishment,
        feel accomplished, triumphant, triumphantly]
    - value: joy 0.38, valence 0.42
      is: [stative]
      any: [pride, self-respect, walk tall, hold * head high, pat <reflexive> on the back]
      adj: [vindicated, validated]
    - value: joy 0.52, valence 0.68
      is: [stative]
      any: [feel privileged, feel special, feel valued, feel appreciated, flattered]
      adj: [honoured, honored]
    - value: joy 0.82, valence 0.85
      is: [stative, idiom]
      any: [burst with pride, swell with pride, beam with pride, glow with pride]
    - value: joy 0.58, valence 0.7
      is: [causative, idiom]
      any: [do <me> proud]
