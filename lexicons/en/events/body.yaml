# The body as a narrator feels it.
classes:
  pain:
    doc: Pain in a part of the body.
    is: [illness, misfortune]
    entries:
    - value: fear 0.3, sadness 0.24, valence -0.48
      any: [sharp pain, stabbing pain, gash, torn ligament]
    - value: fear 0.3, sadness 0.24, anger 0.05, valence -0.5
      any: [head * hurt, throat * hurt, "<possessive> back * hurt", lower back * hurt, feet * hurt, foot * hurt,
        leg * hurt, knee * hurt, hand * hurt, arm * hurt, eye * hurt, ear * hurt, neck * hurt, chest * hurt,
        stomach * hurt, tummy * hurt, ankle * hurt, shoulder * hurt, tooth * hurt, body * hurt, wrist * hurt,
        finger * hurt, toe * hurt, hip * hurt, jaw * hurt, muscle * hurt]
    - value: fear 0.3, sadness 0.24, anger 0.05, valence -0.5
      any: [hurt <possessive> back, hurt <possessive> knee, hurt <possessive> ankle, hurt <possessive> leg,
        hurt <possessive> foot, hurt <possessive> hand, hurt <possessive> arm, hurt <possessive> eye,
        hurt <possessive> ear, hurt <possessive> head, hurt <possessive> neck, hurt <possessive> shoulder]
    - value: fear 0.26, sadness 0.22, anger 0.05, valence -0.38
      any: [ache, aching, sore, throb, throbbing, headache, migraine, swollen, swelling, bruise, bruised, cramp, sprain,
        soreness, nausea, dizzy, dizziness, lightheaded, light headed, woozy]
    - value: fear 0.32, sadness 0.22, valence -0.5
      any: [shooting pain, searing pain, black and blue, double over, dislocated, pull a muscle, pinched nerve,
        splitting headache, pounding headache]
    - value: fear 0.3, sadness 0.24, valence -0.48
      any: [break <possessive> arm, break <possessive> leg, break <possessive> ankle, break <possessive> wrist,
        break <possessive> nose, break <possessive> rib, break <possessive> jaw, break <possessive> neck,
        break <possessive> back, broken nose, twist <possessive> ankle, hit <possessive> head, bang <possessive> head,
        bust <possessive> lip, split <possessive> lip]
    - value: fear 0.26, sadness 0.12, valence -0.34
      any: [head * pound, head * spin, head * swim, room * spin, ears * ring, ringing in <possessive> ears, eye * burn,
        eye * sting, throat * burn, lung * burn, leg * burn, chest * burn, vision * blur, go numb, leg * give out,
        knee * give out, "<possessive> back give out", leg * give way, see stars]
    - value: fear 0.16, sadness 0.1, valence -0.22
      any: [hobble, twitch, searing, bloodshot, tightness, crutches, splint, splinter]
    - value: fear 0.22, sadness 0.12, valence -0.26
      any: [operating table, oxygen mask, hospital bed]
    - value: fear 0.12, sadness 0.1, valence -0.16
      is: [association]
      any: [morphine, epidural, pain killer]
    - value: sadness 0.12, fear 0.08, anger 0.04, valence -0.2
      any: [pins and needles, blister, congested]
  alarmed-body:
    doc: The body in alarm.
    is: [sign]
    entries:
    - value: fear 0.46, sadness 0.08, valence -0.45
      any: [gasp for air, gasp for breath]
    - value: fear 0.22, sadness 0.14, valence -0.3
      any: ["can't sleep", sleepless]
    - value: fear 0.16, disgust 0.08, valence -0.16
      any: [clammy]
    - value: fear 0.48, surprise 0.08, valence -0.45
      any: [barely breathe, hardly breathe, difficulty breathing, trouble breathing, struggle to breathe, fight for air,
        fight for breath, for dear life, blood turn to ice, blood run cold, chill * spine, hair stand up,
        hairs stand up, hair on * neck stand up, shiver * spine, cold chill, scream bloody murder]
    - value: fear 0.36, surprise 0.1, sadness 0.08, valence -0.36
      any: ["couldn't move", "couldn't even move", unable to move, "couldn't scream", "can't feel my",
        "couldn't feel my", knock the wind out, frozen in place, stiff as a board]
    - value: fear 0.34, surprise 0.08, valence -0.26
      any: [heart * stop, pounding of <possessive> heart, heart * beat * fast, heart * beat * hard, throat * close,
        throat * go dry, stomach * twist, pit of <possessive> stomach, hand * shake, knee * buckle,
        give <someone> chills, get chills, get the shivers, the chills]
    - value: fear 0.28, sadness 0.12, valence -0.28
      any: [mind * race, thought * race, racing thoughts, mind * go blank, mind * reel, head * reel, brain * fried,
        head above water, breathe down <possessive> neck, lie awake, "couldn't sleep", barely sleep, hardly sleep,
        nagging thought, "can't think straight", "couldn't think straight", second guess]
    - value: fear 0.18, valence -0.16
      any: [shortness of breath, ragged breath, shallow breath, breathe heavily, hold <possessive> breath, clench,
        flail, thrash around, brace <reflexive>, squeeze <possessive> eyes shut, cover <possessive> ears,
        cover <possessive> eyes, bite <possessive> lip, drenched in sweat, curl into a ball, curl up in a ball,
        fetal position]
    - value: fear 0.12, sadness 0.06, valence -0.08
      is: [association]
      any: [deep breath]
    - value: fear 0.36, sadness 0.16, surprise 0.12, valence -0.45
      any: [everything go black, out cold, cough up blood]
  sorrowing-body:
    doc: The body in sorrow.
    is: [sign]
    entries:
    - value: sadness 0.58, fear 0.12, valence -0.52
      any: [tear up when, tear up whenever, tear up every time, make <someone> tear up, "<i> tear up", eyes tear up,
        tears * flow, tears * run, tears * fall, tears * roll, tears * stream, tears * well, eyes full of tears,
        eyes * fill with tears, eyes * well up, tear * cheek, tear stained, fight back tears, hold back tears,
        blink back tears, heart break]
    - value: sadness 0.5, fear 0.14, valence -0.55
      any: [heart * rip, hole in <possessive> heart, hole in <possessive> chest, squeeze <possessive> heart,
        weight on <possessive> chest, hollow inside, to hell and back]
    - value: sadness 0.2, fear 0.08, valence -0.2
      any: [sink to the floor, sink to <possessive> knees, head in <possessive> hands, stare blankly,
        stare at the ceiling, force a smile, fake a smile, drag <reflexive>, nothingness, feel nothing]
  glad-body:
    doc: The body at ease or in delight.
    is: [sign]
    entries:
    - value: joy 0.62, valence 0.7
      any: [hurt from laughing, hurt from smiling, laugh <possessive> head off, sing <possessive> heart out,
        dance <possessive> heart out, face light up, eyes light up, be still my heart, crowd go wild]
    - value: joy 0.36, valence 0.45
      any: [light as a feather, weight be lifted, weight have be lifted, weight lift off, weight lift from,
        weight off <possessive> shoulders, muscle * relax, wind in <possessive> hair, sun on <possessive> face,
        sun on <possessive> skin, sand between <possessive> toes, spring in <possessive> step]
    - value: joy 0.24, valence 0.32
      any: [hold <possessive> hand, hand in hand, head on <possessive> shoulder, stroke <possessive> hair, nestle]
    - value: joy 0.14, valence 0.2
      is: [association]
      any: [in <possessive> arms, into <possessive> arms]
  everyday-hurting-body:
    doc: Pain and illness.
    is: [illness, misfortune]
    entries:
    - value: fear 0.3, sadness 0.3, valence -0.52
      any: [pain, ptsd, meltdown]
    - value: sadness 0.26, fear 0.16, anger 0.08, valence -0.42
      any: [breakdown]
    - value: sadness 0.3, fear 0.26, valence -0.52
      adj: [sick]
    - value: sadness 0.22, fear 0.2, valence -0.38
      any: [disorder, chronic]
    - value: fear 0.27, sadness 0.2, surprise 0.06, valence -0.4
      noun: [stroke]
    - value: sadness 0.55, fear 0.36, valence -0.78
      any: [suicide]
    - value: sadness 0.58, fear 0.12, surprise 0.08, valence -0.72
      any: [tragic, devastating]
    - value: fear 0.28, sadness 0.24, surprise 0.08, valence -0.45
      verb: [faint]
    - value: sadness 0.28, fear 0.22, valence -0.45
      any: [starve]
    - value: fear 0.15, sadness 0.1, surprise 0.06, valence -0.16
      any: [pale, therapy, antibiotic]
      noun: [patient, lump]
      verb: [fall, trip, sink, freeze]
    - value: fear 0.18, valence -0.14
      is: [sign]
      any: [adrenaline]
      noun: [nerve]
      verb: [shake]
    - value: disgust 0.1, anger 0.08, fear 0.06, valence -0.25
      any: [itching]
  everyday-fearsome-things:
    doc: Things that alarm.
    is: [danger]
    entries:
    - value: fear 0.3, surprise 0.06, valence -0.3
      any: [menace, threatening, endanger]
      verb: [haunt]
    - value: fear 0.18, surprise 0.06, valence -0.16
      noun: [alarm, flame]
    - value: fear 0.2, sadness 0.06, surprise 0.06, valence -0.2
      any: [morbid, cursed]
      noun: [fire, smoke]
      verb: [creep]
    - value: fear 0.44, disgust 0.36, sadness 0.24, surprise 0.08, valence -0.78
      any: [horrific]
    - value: sadness 0.33, fear 0.26, disgust 0.16, valence -0.52
      any: [grim]
  everyday-sordid-things:
    doc: Things that put people off.
    is: [filth]
    entries:
    - value: disgust 0.62, anger 0.08, valence -0.58
      any: [gross]
    - value: disgust 0.3, anger 0.08, valence -0.36
      verb: [gag]
    - value: disgust 0.26, anger 0.1, valence -0.34
      any: [junkie, druggie]
    - value: disgust 0.22, anger 0.14, valence -0.3
      any: [foul]
    - value: disgust 0.12, valence -0.14
      is: [association]
      any: [pimp]
      noun: [gut, dump]
      verb: [smoke]
