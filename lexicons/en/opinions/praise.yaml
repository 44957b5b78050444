# General praise, from the heated to the faint.
classes:
  high-praise:
    doc: Heated praise of anything.
    is: [opinion]
    kind: admiration
    entries:
    - value: joy 0.6, surprise 0.12, valence 0.85
      any: [amazing, awesome, phenomenal, sensational, spectacular, stupendous]
    - value: joy 0.6, valence 0.85
      any: [wonderful, fantastic, fabulous, marvellous, marvelous, terrific, magnificent, glorious, superb, splendid]
    - value: joy 0.52, valence 0.8
      any: [excellent, brilliant, outstanding, exceptional, sublime, superlative, stellar, first-rate, top-notch,
        topnotch, world-class]
    - value: joy 0.45, surprise 0.22, valence 0.7
      any: [incredible, out of this world]
    - value: joy 0.48, valence 0.75
      any: [perfect, perfection, flawless, impeccable, faultless, immaculate, exquisite]
    - value: joy 0.45, valence 0.7
      any: [great, greatest]
    - value: joy 0.52, valence 0.75
      any: [lovely, heavenly]
    - value: joy 0.42, valence 0.7
      any: [finest, very best]
    - value: joy 0.29, valence 0.49
      any: [best]
    - value: joy 0.62, valence 0.85
      any: [best thing since sliced bread, best of the best, simply the best, all-time favorite, all-time favourite,
        best * ever]
    - value: joy 0.42, valence 0.65
      any: [favorite, favourite, fave, fav]
    - value: joy 0.42, valence 0.7
      any: [legendary, unbeatable, unrivalled, unrivaled, unmatched, unparalleled, unsurpassed, peerless, matchless,
        incomparable]
    - value: joy 0.4, valence 0.65
      any: [awesomeness, greatness, brilliance, excellence, magnificence, splendour, splendor]
    - value: joy 0.45, valence 0.7
      any: [wonderfully, brilliantly, superbly, splendidly, beautifully, magnificently, marvellously, marvelously,
        fabulously, gloriously, fantastically, excellently, exquisitely]
    - value: joy 0.4, surprise 0.15, valence 0.55
      any: [amazingly]
    - value: joy 0.35, interest 0.08, valence 0.55
      any: [magical, unforgettable, priceless, majestic, iconic]
    - value: joy 0.45, valence 0.7
      is: [idiom]
      any: [second to none, cream of the crop, "bee's knees", "cat's pajamas", "cat's whiskers", one in a million,
        in a class of * own, in a league of * own, head and shoulders above, as good as it gets, top of the line,
        top of the range, a cut above, pure gold, worth * weight in gold, "chef's kiss"]
    - value: joy 0.55, valence 0.8
      is: [idiom]
      any: ["couldn't be better", "couldn't ask for more", "couldn't ask for a better",
        "couldn't have asked for a better", "couldn't have asked for more", "couldn't have been better",
        "can't ask for more", "can't get any better", "doesn't get any better", "doesn't get better than",
        never been better, nothing beats, "can't be beat", "can't be beaten", "can't beat it"]
    - value: joy 0.42, valence 0.65
      any: [godsend, lifesaver, life saver, game changer, breath of fresh air, hidden gem, real treat, dream come true]
      noun: [gem]
    - value: joy 0.4, valence 0.65
      any: [commendable, praiseworthy, laudable, exemplary, well deserved, well earned]
  plain-praise:
    doc: Calm approval.
    is: [opinion]
    entries:
    - value: joy 0.33, valence 0.55
      any: [good]
    - value: joy 0.38, valence 0.6
      any: [nice, nicely]
    - value: joy 0.38, interest 0.06, valence 0.55
      any: [nifty, groovy, coolest]
      adj: [cool, neat]
      intj: [cool, neat]
    - value: joy 0.18, valence 0.4
      any: [better, improved, improvement, preferable]
    - value: joy 0.1, valence 0.28
      any: [decent, alright]
      adj: [fine]
    - value: joy 0.06, valence 0.2
      any: [okay, ok, acceptable, adequate, satisfactory, passable, tolerable, bearable, serviceable, respectable]
    - value: joy 0.25, valence 0.5
      any: [worthwhile, perfectly, just right, on point]
    - value: joy 0.15, valence 0.4
      any: [positive, favorable, favourable, beneficial, valuable, worthy, desirable, advantageous, constructive,
        fruitful, productive, favorably, favourably]
    - value: joy 0.25, valence 0.5
      any: [invaluable, rewarding, refreshing, wholesome, memorable]
    - value: joy 0.15, interest 0.1, valence 0.3
      any: [special, unique, notable, distinguished, prestigious, renowned, acclaimed, reputable]
    - value: joy 0.08, valence 0.28
      any: [advantage, benefit, perk, merit, virtue, upside, asset, bonus, strong point, selling point]
    - value: joy 0.22, valence 0.45
      any: [big plus, huge plus, added bonus, plus side, saving grace, icing on the cake, cherry on top]
    - value: joy 0.25, valence 0.45
      any: [go well, do well, turn out well, work out well, go smoothly, so far so good, sound good, look good,
        all good]
    - value: joy 0.2, valence 0.4
      any: [not too bad, not half bad, not too shabby, "can't complain", better than expected, better than * thought]
    - value: joy 0.25, interest 0.12, valence 0.5
      any: [well written, well thought out]
    - value: joy 0.34, interest 0.12, valence 0.52
      any: [good idea]
    - value: joy 0.2, valence 0.45
      any: [commend, rave about, speak highly of, sing * praises, thumbs up]
    - value: joy 0.15, surprise 0.22, valence 0.28
      any: [unreal, one of a kind]
    - value: joy 0.14, valence 0.35
      any: [meaningful, appropriate, suitable, apt, optimal, fulfilling, harmless, in good shape, in great shape,
        in good hands]
    - value: joy 0.3, valence 0.52
      any: [best part, high point, perfect timing, well worth it, right up * alley, right up * street, great success]
    - value: joy 0.16, valence 0.36
      any: [precious]
    - value: joy 0.3, valence 0.5
      any: [be spot on, be <degree> spot on]
    - value: joy 0.18, valence 0.4
      adj: [superior]
    - value: joy 0.25, valence 0.5
      adj: [ideal]
    - value: joy 0.25, valence 0.5
      adj: [spot on]
      adv: [spot on]
    - value: joy 0.18, interest 0.12, valence 0.32
      any: [all the rage]
