# Words and idioms that name or cause love, liking, admiration and gratitude.
classes:
  love:
    doc: Love and devotion.
    is: [feeling]
    kind: love
    entries:
    - value: joy 0.62, valence 0.78
      is: [stative]
      any: [love, luv, lovingly, cherish, dote on, dote upon, doting, hold * dear, feel loved]
      adj: [loving]
      verb: [treasure]
    - value: joy 0.75, valence 0.85
      is: [stative]
      any: [adore, adoration, adoring, adoringly, in love, fall in love, smitten, besotted, enamoured, enamored,
        lovestruck, love-struck]
    - value: joy 0.8, valence 0.88
      is: [stative, idiom]
      any: [head over heels, madly in love, love at first sight, to the moon and back, think the world of,
        apple of * eye]
    - value: joy 0.55, interest 0.2, valence 0.62
      is: [stative, idiom]
      any: [crazy about, nuts about, wild about, have a crush, crush on, infatuated, infatuation, have feelings for,
        catch feelings, have the hots for, attracted to, swoon over, only have eyes for, sweet on <someone>,
        mad about you]
    - value: joy 0.48, valence 0.68
      is: [causative]
      any: [beloved, lovable, loveable, dear to <someone>]
      adj: [loved, cherished, treasured, adored]
    - value: joy 0.68, valence 0.78
      is: [causative, idiom]
      any: [steal * heart, win * heart, capture * heart, melt * heart, sweep * off * feet, mean the world to,
        mean everything to]
    - value: joy 0.3, valence 0.45
      is: [stative]
      any: [devotion, devotedly, passion, passionately, ardent, ardently, amorous, dearly]
      adj: [devoted]
  affection:
    doc: Fondness and liking.
    is: [feeling]
    kind: affection
    entries:
    - value: joy 0.45, valence 0.62
      is: [stative]
      any: [fond, fondly, fondness, affection, affectionate, affectionately, tenderness, tenderly, soft spot for]
    - value: joy 0.3, valence 0.5
      is: [stative]
      any: [take a liking to, take a shine to, partial to, big fan, huge fan, really dig, warm to <someone>]
      noun: [liking]
    - value: joy 0.36, valence 0.5
      is: [stative]
      verb: [like]
    - value: joy 0.18, valence 0.35
      is: [stative]
      any: [care about, feel close to, attached to, a fan of]
    - value: joy 0.45, interest 0.12, valence 0.62
      is: [causative]
      any: [charming, charmingly, enchant, enchanting, endear, endearing, endearingly, beguiling]
      verb: [charm]
    - value: joy 0.52, interest 0.15, valence 0.65
      is: [stative]
      any: [quite taken with, very taken with]
      adj: [charmed, enchanted]
    - value: joy 0.28, valence 0.48
      is: [causative]
      any: [likable, likeable, grow on <me>, win <me> over, close to * heart, place in * heart]
  being-moved:
    doc: Being touched by something tender.
    is: [feeling]
    kind: tenderness
    entries:
    - value: joy 0.42, sadness 0.15, valence 0.48
      is: [stative]
      any: [deeply moved, so moved, very moved, feel moved, feel touched, so touched, deeply touched]
      adj: [touched]
    - value: joy 0.35, sadness 0.2, valence 0.42
      is: [causative]
      any: [touchingly, touch * heart, deeply moving, very moving, so moving, tug at * heartstrings,
        pull at * heartstrings, mean a lot, mean so much]
      adj: [touching]
    - value: sadness 0.28, joy 0.18, valence 0.05
      is: [causative]
      any: [poignant, poignantly, poignancy, in the feels, all the feels]
    - value: sadness 0.2, joy 0.12, valence -0.05
      is: [stative]
      any: [emotional, sentimental]
  admiration:
    doc: Esteem for another.
    is: [feeling]
    kind: admiration
    entries:
    - value: joy 0.5, interest 0.15, valence 0.68
      is: [stative]
      any: [admire, admiration, admiring, admiringly, look up to, idolize, idolise, revere, take * hat off to]
    - value: joy 0.45, surprise 0.2, interest 0.15, valence 0.65
      is: [stative]
      any: [starstruck]
      adj: [impressed, wowed, dazzled]
    - value: joy 0.42, surprise 0.18, interest 0.15, valence 0.65
      is: [causative]
      any: [impress, impressive, impressively, admirable, admirably, dazzle, dazzling]
    - value: joy 0.25, valence 0.48
      is: [stative]
      any: [respect, reverence, reverent, reverently, venerate, veneration, think highly of, high regard, approve of,
        approvingly]
    - value: joy 0.12, valence 0.24
      is: [stative]
      any: [esteem]
    - value: joy 0.48, interest 0.3, valence 0.65
      is: [stative]
      adj: [inspired, uplifted]
    - value: joy 0.42, interest 0.25, valence 0.62
      is: [causative]
      any: [inspiring, inspirational, inspiration]
    - value: joy 0.29, interest 0.17, valence 0.43
      is: [causative]
      any: [inspire]
  gratitude:
    doc: Being thankful.
    is: [feeling]
    kind: gratitude
    entries:
    - value: joy 0.62, valence 0.78
      is: [stative]
      any: [grateful, gratefully, gratefulness, gratitude, thankful, thankfulness, appreciative, appreciatively,
        feel blessed, count * blessings]
    - value: joy 0.45, valence 0.65
      is: [stative]
      any: [appreciate, appreciation, feel lucky, feel fortunate, count <reflexive> lucky, consider <reflexive> lucky,
        thank * lucky stars]
    - value: joy 0.32, valence 0.45
      is: [stative]
      any: [thankfully, indebted to]
