# Parents, children and old age.
classes:
  family-joys:
    doc: Children, and time with one's own people.
    is: [pleasure]
    entries:
    - value: joy 0.28, surprise 0.06, valence 0.34
      any: [baby * kick, first tooth, become * grandad, become * grandma, become * granny, become * grandpa,
        going to be * aunt, going to be * auntie, going to be * uncle, going to be * grandmother,
        going to be * grandfather, going to be * grandma, going to be * parent, renew * vows, see <my> friends,
        be around <my> <kin>, run to <my> arms, run into <my> arms, squeeze <my> hand, make <my> week, make it up with,
        <kin> fly in, <pet> come home, <pet> come back, bedtime story, family holiday, family meal]
    - value: joy 0.12, valence 0.14
      any: [nativity, ultrasound, maternity leave]
      verb: [adopt, propose]
    - value: joy 0.24, surprise 0.04, valence 0.3
      any: [watch <my> <kin> play, watch <my> <kin> grow, watch <my> <kin> perform, get a dog, get a cat, get a pet,
        get our cat, get our pet, get a new <pet>, walk <my> dog, go out with <my> friends, dinner with <my> <kin>,
        start dating, go to * concert, go to * gig, go to * festival]
    - value: joy 0.24, valence 0.28
      any: [see <my> girlfriend, see <my> boyfriend, see <my> fiance, see <my> fiancee, meet <my> niece,
        meet <my> nephew, meet <my> grandchild, meet <my> grandson, meet <my> granddaughter, hangout with,
        be with <my> <kin>, teach <reflexive>, spend * afternoon with, spend * evening with, first birthday,
        anniversary dinner, baby * walk, baby * crawl]
    - value: joy 0.36, surprise 0.24, valence 0.44
      any: [ask <me-or-us> to be * wife, ask <me-or-us> to be * husband, ask <me-or-us> to be * girlfriend,
        ask <me-or-us> to be * boyfriend, whisk * away, treat <me-or-us> to, take <me-or-us> out for,
        cook <me-or-us> * dinner, cook <me-or-us> * meal]
  family-sorrows:
    doc: Ageing, distance and the end of a home.
    is: [misfortune]
    entries:
    - value: sadness 0.28, fear 0.06, valence -0.32
      any: [stop eating, stop treatment, no heartbeat, clear out * house, sell <my> <kin> 's, <kin> * move away,
        move away from <my>, stop replying, stop answering, stop writing, stop texting, stop inviting,
        meet someone else, meet somebody else, go out with someone else, want someone else, love someone else,
        last conversation, first * without him, first * without her, move into * care]
    - value: sadness 0.18, valence -0.16
      any: [get old, grow weak, get weaker, bedside, veterinarian, old letter, old voicemail, move out, leave behind,
        stay behind, pack away, box up, on <my> own, by myself, final day, ivf, bulldoze, chop down]
      noun: [vet]
    - value: sadness 0.27, fear 0.1, valence -0.34
      any: [<kin> * get sick, <kin> * get ill, <kin> * become ill, <kin> * become sick, <pet> * sick, <pet> * ill,
        <kin> * in hospital, <kin> * in pain, <kin> leave the country, fall out of touch, relationship * fail,
        relationship * break down, relationship problem, relationship issue, relationship trouble, come to terms with,
        self-isolate]
    - value: sadness 0.22, fear 0.04, valence -0.24
      any: [move far, grow distant, become distant, live apart, live far away, end of * marriage, final weeks,
        final months, old dog, old cat, pack * belongings, empty flat]
      verb: [ail]
    - value: fear 0.3, sadness 0.16, valence -0.34
      any: [split * head open, <kin> * collapse, <kin> * faint, <kin> * have * fall, general anaesthetic,
        general anesthetic]
  family-failings:
    doc: Not giving those close what they are owed.
    is: [blunder]
    entries:
    - value: guilt 0.28, sadness 0.1, shame 0.06, valence -0.26
      any: [<i> ignore, <i> leave <my> <kin>, <i> leave <my> <pet>, keep meaning to, let * phone ring, go to voicemail,
        <i> punish, tell * to go away, cut * visit short]
