# Words whose sense is told by a neighbour, and the kinds of neighbour that tell it.
classes:
  vast-thing:
    doc: A thing that is called "great" for its size.
    entries:
    - any: [castle, palace, forest, wood, beast, giant, monster, dragon, serpent, wolf, bear, oak, tree, stone, rock,
        mountain, hill, river, sea, ocean, plain, desert, cave, pit, hole, hall, gate, tower, fire, storm, wind, wave,
        flood, cloud, noise, cry, roar, crowd, army, heap, pile, sack, cauldron, weight, height, depth, distance, size,
        speed, haste, hurry, force, number, amount, quantity, sum, majority, multitude, extent, length, need,
        difficulty, importance, effort, expense, cost, big]
  cooled-thing:
    doc: A thing that is called "cool" for its temperature.
    entries:
    - any: [water, air, breeze, wind, weather, temperature, climate, shade, stream, spring, cellar, cloth, drink,
        evening, morning, night, grass, dry, damp]
  humble-folk:
    doc: People who are called "poor" for want of money.
    entries:
    - any: [people, folk, family, household, peasant, farmer, labourer, laborer, woodman, woodcutter, fisherman, miller,
        shepherd, tailor, shoemaker, cobbler, widow, beggar, student, country, nation, area, village, neighbourhood,
        neighborhood, community, background]
  high-born:
    doc: People who are called "proud" for haughtiness.
    entries:
    - any: [king, queen, prince, princess, lord, lady, emperor, duke, knight, maiden, damsel]
  workmanship:
    doc: What is called "poor" for being badly done.
    entries:
    - any: [quality, service, performance, design, job, effort, choice, decision, taste, judgment, judgement,
        management, planning, communication, attitude, behaviour, behavior, manners, showing, form, value]
  stretch-of-life:
    doc: A time or tidings, which are sad when they are called "bad".
    entries:
    - any: [day, night, week, weekend, month, year, morning, time, patch, news, memory, ending]
  missable:
    doc: Something that one fails to catch, attend or hit, and does not long for.
    entries:
    - any: [bus, train, flight, plane, ferry, connection, deadline, call, meeting, class, lecture, lesson, session,
        practice, rehearsal, interview, exam, appointment, point, joke, reference, sarcasm, memo, message, email,
        detail, sign, word, line, turn, exit, stop, step, aim, mark, target, shot, goal, penalty, kick, putt, catch,
        ball, tackle, episode, part, start, beginning, dose, spot, something, anything, what, payment, chance,
        opportunity]
  free-standing:
    doc: A formula whose words are plain ones inside a longer phrase, as in "the man who knew".
    entries:
    - any: [my bad, who knew, who knows, who cares, what happened, what is happening, what is going on,
        "what's going on", good work, oh my, how so]
  strong-wanting:
    doc: After a word of wanting or feeling it means "very much".
    entries:
    - any: [bad, badly, terribly, awfully, dreadfully, horribly, desperately]
  plain-measures:
    doc: An adjective of praise that only gives a size or a temperature.
    is: [literal]
    entries:
    - any: [great <vast-thing>, cool <cooled-thing>, keep cool, keep * cool]
  neighbour-senses:
    doc: A common word of praise or blame in another of its senses.
    is: [opinion]
    entries:
    - value: sadness 0.12, valence -0.22
      any: [poor <humble-folk>, rich and poor, rich or poor]
    - value: anger 0.28, sadness 0.16, disgust 0.12, valence -0.55
      any: [poor <workmanship>]
    - value: anger 0.16, disgust 0.12, valence -0.25
      any: [proud <high-born>, too proud to]
    - value: sadness 0.34, anger 0.14, fear 0.08, valence -0.58
      any: [bad <stretch-of-life>]
    - value: disgust 0.3, surprise 0.14, fear 0.1, valence -0.35
      any: [funny taste]
    - value: surprise 0.2, interest 0.12, fear 0.12, valence -0.15
      any: [feel funny, act funny, shape funny, walk funny, funny feeling, funny noise, funny shape, funny look,
        funny business, look at <someone> funny, funny looking]
    - value: surprise 0.24, joy 0.16, interest 0.1, valence 0.08
      any: [funny how, funnily enough, funny enough, funny coincidence]
    - value: anger 0.36, surprise 0.24, valence -0.45
      any: [surprise charge, surprise * fee]
    - value: anger 0.3, disgust 0.22, valence -0.4
      any: [sucking up]
    - value: anger 0.32, sadness 0.2, valence -0.42
      any: [bad humor]
    - value: joy 0.2, valence 0.2
      any: [thanks to]
    - value: fear 0.1, surprise 0.1, valence -0.15
      any: [no joke]
  spoken-order:
    doc: A formula that is an order or a wish, and plain words when it tells what somebody did.
    entries:
    - any: ["don't give up", "don't lose hope", never lose hope, keep smiling, keep the faith, hang tight,
        take good care, stay strong, stay safe, keep it up, keep at it, take it easy, "don't worry", take your time,
        go for it, forgive me, leave me alone, leave us alone, stay away from me, get away from me, back off,
        cut it out, knock it off, take a hike, stop it, quit it, get it together, deal with it, stop trying to,
        stop acting, stop pretending, stop spreading, stop saying, stop telling, learn to read, do your research,
        do your job, spare me, take a bow, bring it on, rest easy, lock him up, lock her up, lock them up,
        dream on]
    - any: [get over it]
  emphatic-noun-degree:
    entries:
    - adj: [bad, dreadful]
    - value: disgust 0.38, fear 0.35, anger 0.28, sadness 0.24, valence -0.82
      adj: [horrible]
