# Family, love, friendship and the pleasant occasions of life.
classes:
  new-life:
    doc: Births and young children.
    is: [pleasure]
    entries:
    - value: joy 0.62, surprise 0.08, valence 0.72
      any: [birth of * <kin>, birth of * baby, birth of * twins, baby * born, son * born, daughter * born, child * born,
        niece * born, nephew * born, new baby, become * father, become * mother, become * dad, become * mom,
        become * grandmother, become * aunt, become * uncle, bundle of joy, healthy baby]
    - value: joy 0.26, valence 0.4
      any: [become * parent]
    - value: joy 0.43, surprise 0.06, valence 0.5
      any: [have a baby, give birth]
    - value: joy 0.29, surprise 0.06, valence 0.4
      any: [newborn]
    - value: joy 0.31, surprise 0.04, valence 0.36
      any: [hold * baby]
    - value: joy 0.36, surprise 0.1, valence 0.44
      any: [baby shower, expecting a baby, grandbaby]
    - value: joy 0.22, valence 0.3
      any: [baby girl, baby boy, first child, first steps, christening, firstborn]
    - value: joy 0.2, surprise 0.14, fear 0.1, valence 0.18
      is: [association]
      any: [pregnant, pregnancy]
    - value: joy 0.14, valence 0.2
      is: [association]
      any: [birth, born, baptism, cradle, lullaby, motherhood, fatherhood, adoption]
    - value: joy 0.09, valence 0.16
      is: [association]
      any: [baby]
  courtship-and-marriage:
    doc: Romance and weddings.
    is: [pleasure]
    entries:
    - value: joy 0.62, surprise 0.12, valence 0.72
      any: [get engaged, wedding day, get proposed to, marriage proposal, ask * to marry, pop the question,
        tie the knot, first kiss, newlywed, walk down the aisle]
    - value: joy 0.42, surprise 0.12, valence 0.52
      any: [soulmate, soul mate, love of <me> life, honeymoon]
    - value: joy 0.43, surprise 0.08, valence 0.5
      any: [get married]
    - value: joy 0.4, valence 0.52
      any: [date night, wedding anniversary, love letter, back together, candlelit, ask <me-or-us> out]
    - value: joy 0.26, valence 0.4
      any: [hold hands, engagement ring]
    - value: joy 0.34, valence 0.5
      any: [hug]
    - value: joy 0.32, valence 0.48
      any: [cuddle, snuggle]
    - value: joy 0.27, valence 0.48
      any: [wedding, kiss, romance, romantic, make love, caress]
    - value: joy 0.22, valence 0.32
      is: [association]
      any: [marry, bridal, bridesmaid, fiancé, fiancée, anniversary, valentine, lover, courtship, serenade, bouquet,
        betroth, betrothal, wed]
      noun: [groom]
    - value: joy 0.14, valence 0.24
      is: [association]
      any: [embrace]
    - value: joy 0.2, interest 0.14, fear 0.1, valence 0.22
      is: [association]
      any: [flirt, go on a date, blind date]
    - value: joy 0.06, valence 0.1
      is: [association]
      any: [marriage, married, together]
  reunions:
    doc: Meeting again and making up.
    is: [pleasure]
    entries:
    - value: joy 0.56, surprise 0.12, valence 0.64
      any: [reunite, reunited, homecoming, see * again after, meet * again after, meet * old friend, see * old friend,
        family gathering, together again]
    - value: joy 0.44, valence 0.54
      any: [reconcile, reconciliation]
    - value: joy 0.28, surprise 0.24, interest 0.1, valence 0.26
      any: [long-lost]
    - value: joy 0.42, surprise 0.12, valence 0.52
      any: [reunion]
    - value: joy 0.32, valence 0.42
      any: [old friend, childhood friend, catch up with, reconnect, spend time with, quality time, time together,
        make friends, new friend, come to visit, visit * family, see <me> family, patch things up, bury the hatchet,
        make peace, warm welcome, time with * family, time with * friend]
      noun: [get-together]
    - value: joy 0.16, valence 0.26
      is: [association]
      any: [friendship, best friend, companionship, camaraderie, togetherness, hang out, bonding, come home, back home,
        return home, homeward, loved one]
    - value: joy 0.06, valence 0.12
      is: [association]
      any: [buddy, pal, companion, visit, invite, invitation, hometown]
  festivities:
    doc: Parties, gifts and feast days.
    is: [pleasure]
    entries:
    - value: joy 0.52, surprise 0.45, valence 0.62
      any: [surprise party, surprise birthday, surprise gift, surprise present, surprise visit, surprise trip,
        unexpected gift]
    - value: joy 0.46, surprise 0.1, valence 0.58
      any: [celebrate, celebration, birthday present, birthday gift, receive * gift, give <me> * gift,
        give <me> * present, open * presents, buy <me> flowers, send * flowers, throw * party, festivity, jubilee,
        get a gift]
    - value: joy 0.36, surprise 0.06, valence 0.48
      any: [birthday party, birthday cake, christmas present, christmas morning, festive]
    - value: joy 0.26, surprise 0.05, valence 0.36
      any: [birthday, gift, festival, carnival, fireworks, champagne, confetti, prom, gala, fiesta, unwrap,
        raise a glass, sleepover, partying, thanksgiving]
      noun: [night out, parade]
    - value: joy 0.15, valence 0.22
      is: [association]
      any: [christmas, xmas, easter, balloon, barbecue, bbq, ceremony, souvenir, presents, santa, mistletoe, bonfire,
        karaoke, fete]
    - value: joy 0.1, shame 0.04, valence 0.2
      is: [association]
      noun: [party]
  leisure:
    doc: Holidays, outings and play.
    is: [pleasure]
    entries:
    - value: joy 0.34, interest 0.1, valence 0.46
      any: [spring break, summer break, long weekend, live music, sightseeing, stargazing]
      noun: [day out]
    - value: joy 0.27, interest 0.1, valence 0.44
      any: [snow day, road trip, theme park, amusement park]
      noun: [day off, time off]
    - value: joy 0.24, interest 0.07, valence 0.32
      any: [concert, picnic, getaway]
    - value: joy 0.18, interest 0.08, valence 0.26
      is: [association]
      any: [beach, seaside, cruise, safari, excursion, outing, camping, campfire, dance, dancing, sing, singing, zoo,
        aquarium, circus, funfair, snorkel, snorkeling, sunbathe, skiing, sledding, snowman, hobby, holiday resort,
        stroll, playtime, play with * dog, play with * kids, board game]
    - value: joy 0.08, interest 0.04, valence 0.12
      is: [association]
      any: [weekend, travel, hike, hiking, swim, swimming, sail, fishing, song, melody, play, toy, playground,
        gardening, baking, cinema, leisure, spare time, free time]
      noun: [trip]
    - value: joy 0.2, interest 0.08, valence 0.38
      is: [association]
      any: [holiday, on holiday, vacation]
  nature-and-comfort:
    doc: Fine weather, animals, food and rest.
    is: [pleasure, association]
    entries:
    - value: joy 0.26, interest 0.05, valence 0.38
      any: [sunshine, sunny, sunset, rainbow, in bloom, birdsong, blue sky, fresh air, starry, northern lights,
        shooting star, springtime, puppy, kitten]
    - value: joy 0.24, valence 0.38
      any: [warmth, hot bath, bubble bath, massage, spa, pamper, peace and quiet, hot chocolate, bask,
        "good night's sleep"]
      noun: [treat]
    - value: joy 0.14, valence 0.24
      any: [freedom]
    - value: joy 0.12, valence 0.22
      any: [flower, roses, bloom, meadow, butterfly, waterfall, scenery, breeze, sunlight, sunlit, moonlight, sparkle,
        twinkle, fragrance, dolphin, bunny, duckling, hammock, fireplace, harmony, nightingale]
    - value: joy 0.1, valence 0.18
      any: [cake, chocolate, ice cream, dessert, cupcake, candy, cookies, pizza, pancake, cocktail, summer, sun,
        countryside]
  good-turns:
    doc: Help, care and generosity.
    is: [kindness]
    entries:
    - value: joy 0.48, surprise 0.1, valence 0.62
      any: [save * life, come to * rescue, act of kindness, good samaritan, stand up for <me>, stick up for,
        pay it forward, helping hand, return <me> wallet, always there for <me-or-us>, be there for <me-or-us>,
        believe in <me-or-us>]
    - value: joy 0.26, valence 0.4
      any: [good deed]
    - value: joy 0.24, surprise 0.05, valence 0.31
      any: [go out of * way]
    - value: joy 0.3, valence 0.46
      any: [encouragement, befriend, lend a hand, remember <me> birthday, keep * promise, forgive, forgiveness,
        take care of <me-or-us>, look after <me-or-us>]
    - value: joy 0.24, valence 0.34
      any: [rescue]
    - value: joy 0.21, valence 0.32
      any: [encourage]
    - value: joy 0.15, valence 0.23
      any: [help <me-or-us> out]
    - value: joy 0.14, valence 0.26
      is: [association]
      any: [volunteer, donate, donation, charity, nurture, mentor, protect, greet, trust, blessing]
      verb: [help]
