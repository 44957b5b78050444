# What a narrator feels in the body: hurts, faintness and strain.
classes:
  body-part:
    doc: A part of the body, as it fills a slot in a term. It carries no feeling.
    entries:
    - any: [head, face, forehead, temple, scalp, cheek, chin, jaw, nose, lip, mouth, tongue, tooth, teeth, ear, eye,
        neck, shoulder, arm, elbow, wrist, hand, palm, finger, thumb, knuckle, back, side, hip, stomach, belly, tummy,
        leg, thigh, knee, shin, calf, ankle, foot, feet, heel, toe, skin, muscle, body]
  vital-part:
    doc: An inner part of the body, which is seldom noticed while all is well. It carries no feeling.
    entries:
    - noun: [heart, chest, lung, throat, brain, skull, spine, rib, gut, vein, nerve, bone]
  hurts-told:
    doc: An injury or a pain in a part of the body.
    is: [illness, misfortune]
    entries:
    - value: fear 0.28, sadness 0.24, surprise 0.06, valence -0.38
      any: [sprain <possessive> <body-part>, dislocate <possessive> <body-part>, <body-part> be broken,
        <body-part> be bleeding, broken <body-part>, bone * stick out, bone * snap]
    - value: fear 0.24, sadness 0.22, anger 0.06, valence -0.33
      any: [<body-part> be killing <me-or-us>, <body-part> * ache, <body-part> * throb, <body-part> * sting,
        <body-part> * swell, <body-part> * cramp, <body-part> * seize up, <body-part> * lock up, <body-part> give out,
        <body-part> be sore, <body-part> be on fire, pain in <possessive> <body-part>, pain * shoot, hurt like hell,
        twist <possessive> <body-part>, wrench <possessive> <body-part>, strain <possessive> <body-part>,
        scrape <possessive> <body-part>, bang <possessive> <body-part>, stub <possessive> toe,
        mess up <possessive> <body-part>, throw out <possessive> back, rubbed raw, barely walk, hardly walk,
        barely stand, barely move]
    - value: fear 0.38, sadness 0.18, surprise 0.12, disgust 0.12, valence -0.45
      any: [soaked in blood, blood * gush, blood * pour, blood * drip, blood * spurt, blood * trickle, blood * run down,
        taste blood, gush blood, lose * blood, bleed out]
  hurt-hints:
    doc: Sensations, organs and treatment that often go with a hurt.
    is: [association]
    entries:
    - value: fear 0.14, sadness 0.12, valence -0.19
      any: [tingle, tingling, welt, gauze, gurney, sedate, ibuprofen, inhaler, allergic, tendon, ligament, swell up,
        puffy, hoarse, sunken, stuffed up, stuffy nose, shaky]
    - value: fear 0.07, sadness 0.04, valence 0
      any: [throat, chest, lung, spine, vein, rib, limb, flesh, pulse, sensation, breathing, stiff, tighten, tightly,
        stomach]
  failing-body:
    doc: Faintness, breathlessness and the loss of strength.
    is: [sign]
    entries:
    - value: fear 0.36, sadness 0.14, surprise 0.1, valence -0.42
      any: [knock <me-or-us> out, vision * go black, vision * fade, everything go dark, eyes * roll back,
        <body-part> go numb, <body-part> go limp, go limp, go rigid, lose feeling in,
        "couldn't catch <possessive> breath", "can't catch <possessive> breath", "couldn't see a thing", no sound came,
        no words came, throat * constrict, throat * swell, chest * constrict, chest * heave, turn faint, feel faint,
        grow faint]
    - value: fear 0.18, sadness 0.18, valence -0.25
      any: [no strength, strength * fail, strength * leave, too weak to, feel weak, grow weaker, slump down, keel over,
        sink down, fall to <possessive> knees, drop to <possessive> knees, on <possessive> hands and knees,
        clutch <possessive> stomach, clutch <possessive> side, fatigued, drained, bone tired, dead tired]
      verb: [pant]
  dread-felt:
    doc: Fear as it is felt within.
    is: [sign]
    entries:
    - value: fear 0.36, sadness 0.2, valence -0.44
      any: [clutch <possessive> throat, clutch at <possessive> chest]
    - value: fear 0.48, surprise 0.12, valence -0.48
      any: [blood * turn cold, blood * go cold, blood * chill, ice in <possessive> veins, go cold all over,
        heart * in <possessive> ears, heart * out of <possessive> chest, heart * jump, heart * leap into, heart * seize,
        heart * freeze, heart * go pit-a-pat, stomach * in <possessive> throat, hair * rise, hair * on end,
        hair * prickle, skin * prickle, scalp * prickle, send chills, bring chills, send shivers,
        give <someone> the shivers, chilled to the bone, jump out of <possessive> skin, wake up screaming,
        wake up sweating, wake up in a sweat, shaking voice, white as chalk, white as death, pale as ashes,
        white to the lips, voice * fail, tongue * cleave, knees * smite, shake in <possessive> shoes,
        shake in <possessive> boots, shake from head to foot]
      verb: [quaver]
    - value: fear 0.2, surprise 0.06, valence -0.2
      any: [beating heart, stomach * flip, breath * quicken, breath * hitch, sweat * pour, bead of sweat,
        break into a sweat, dry mouth, shut <possessive> eyes tight, eyes * dart, cross <reflexive>,
        say <possessive> prayers]
  heartache-felt:
    doc: Sorrow as it is felt within.
    is: [sign]
    entries:
    - value: sadness 0.48, fear 0.08, valence -0.51
      any: [heart * tear, heart * into pieces, heart * grow heavy, rip <possessive> heart, tear <possessive> heart,
        pain in <possessive> heart, ache in <possessive> heart, ache in <possessive> chest, die inside,
        part of <me-or-us> die, tears * prick, not a dry eye, red-rimmed, voice * choke, choked voice, broken voice,
        words stick in <possessive> throat, smile sadly, smile weakly, weak smile, wan smile]
    - value: sadness 0.24, valence -0.24
      any: [bow <possessive> head, bowed head, head hanging, hanging head, head * droop, trudge, heavy steps,
        heavy step, face to the wall, weight on <possessive> shoulders, keep <possessive> head up, put on a brave face,
        hold it together, keep it together, go through the motions, dully]
  temper-shown:
    doc: Anger in voice and gesture.
    is: [sign]
    entries:
    - value: anger 0.46, disgust 0.08, valence -0.49
      any: ["straw that broke the camel's back", cuss at, chew * out, up in <possessive> face, throw * across the room,
        through <possessive> teeth, ball <possessive> fists, fists * ball, shoot * glare]
    - value: anger 0.22, valence -0.22
      any: [cross <possessive> arms, hands on <possessive> hips, arms akimbo, toss <possessive> head,
        turn on <possessive> heel, stalk off, stalk out, forcefully, hotly, splutter, sputter, on <possessive> case]
