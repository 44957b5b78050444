# Bodily signs and expressive acts that show a feeling.
classes:
  tears:
    doc: Crying and other signs of sorrow.
    is: [sign]
    entries:
    - value: sadness 0.58, valence -0.55
      any: [crying, tearful, tearfully, teary, teary-eyed, in tears, shed * tear, close to tears, near tears,
        verge of tears, brink of tears, have a * cry, cry]
    - value: sadness 0.72, valence -0.68
      any: [weep, weeping, sob, sobbing, bawl, burst into tears, burst out crying, break into tears,
        dissolve into tears, break down in tears, break down and cry, flood of tears, reduce * to tears, bitter tears]
    - value: sadness 0.82, valence -0.75
      is: [idiom]
      any: [cry * eyes out, cry * heart out, sob * heart out, bawl * eyes out, cry <reflexive> to sleep,
        cry like a baby, cry buckets]
    - value: sadness 0.55, valence -0.48
      any: [tears, tears * roll down, tears * run down, tears in * eyes, tears * come to * eyes, eyes * full of tears,
        eyes * brim, hold back * tears, choke back tears]
    - value: sadness 0.45, joy 0.08, valence -0.28
      any: [teardrop, weepy, misty-eyed, tear up at, teared up, tearing up, well up, choke up, choked up,
        lump in * throat, move * to tears, bring * to tears, bring tears to, wipe * tears, wipe away * tear,
        dry * tears]
    - value: sadness 0.5, fear 0.15, valence -0.55
      any: [wail, wailing, whimper, snivel]
      verb: [blubber]
    - value: sadness 0.28, valence -0.28
      any: [sniffle, wipe * eyes, dry * eyes, eyes * moist, eyes * sting, lip * quiver, lip * wobble, chin * quiver,
        chin * wobble, voice * crack, voice * break, catch in * voice]
    - value: sadness 0.72, valence -0.68
      any: [wept]
    - value: sadness 0.72, valence -0.68
      any: [ugly cry]
  drooping:
    doc: A sinking heart, face or posture.
    is: [sign]
    entries:
    - value: sadness 0.58, fear 0.22, valence -0.6
      is: [idiom]
      any: [heart * sink, spirits * sink, sinking heart, heart * drop]
    - value: sadness 0.48, surprise 0.08, valence -0.48
      any: [face * fall, long face, face * crumple, shoulders * slump, shoulders * sag, shoulders * droop, smile * fade,
        smile * vanish, smile * disappear, face * cloud]
    - value: sadness 0.28, anger 0.08, valence -0.28
      any: [sigh, heave a sigh, deep sigh, heavy sigh]
    - value: sadness 0.25, anger 0.18, valence -0.35
      any: [groan, moan, pout, frown, furrow * brow, knit * brow, brow * furrow]
    - value: sadness 0.35, shame 0.18, fear 0.12, valence -0.42
      any: [head in * hands, face in * hands, bury * face]
    - value: fear 0.38, sadness 0.32, valence -0.48
      any: [wring * hands]
    - value: sadness 0.65, valence -0.62
      any: [beat * breast, rend * garments]
  signs-of-fear:
    doc: The body in fear.
    is: [sign]
    entries:
    - value: fear 0.48, valence -0.4
      any: [tremble, trembling, tremblingly, tremulous, tremulously, shake all over, shake like a leaf,
        shake uncontrollably]
      verb: [quake]
    - value: fear 0.8, valence -0.68
      any: [tremble with fear, shake with fear, shiver with fear, quake with fear, tremble in fear, freeze in fear,
        freeze in terror, scream in terror, white with fear, pale with fear]
    - value: fear 0.42, disgust 0.22, valence -0.45
      any: [shudder, shudderingly, recoil, shrink back, shrink away]
    - value: fear 0.25, valence -0.22
      any: [shiver, shakily, start shaking, body * shake, leg * shake, leg * jelly, falter]
      verb: [quiver]
    - value: fear 0.45, valence -0.38
      any: [hand * shake uncontrollably, hands * shaking, hands * tremble, shaky hands, trembling hands, voice * shake,
        voice * tremble, voice * quaver, voice * quiver, shaky voice, trembling voice, teeth * chatter]
    - value: fear 0.48, valence -0.42
      any: [knees * knock, knees * shake, knees * tremble, knees * buckle, knees * give way, knees * go weak,
        legs * tremble, legs * give way]
    - value: fear 0.45, interest 0.1, valence -0.25
      any: [heart * pound, heart * race, heart * thump, heart * hammer, heart * thud, heart * beat fast,
        heart * beat faster, heart * beat wildly, heart * beating out of, pulse * race, pulse * quicken, pounding heart,
        racing heart, palpitation]
    - value: fear 0.65, surprise 0.18, valence -0.52
      is: [idiom]
      any: [heart in * mouth, heart * in * throat, heart * stood still, heart * almost stopped, heart * nearly stopped,
        heart * lurch, blood * run cold, blood * freeze, blood * curdle, blood * turn to ice, hair * stand on end,
        hairs on the back of * neck, life flash before]
    - value: fear 0.52, valence -0.45
      any: [cold sweat, break out in a sweat, palms * sweat, palms * sweaty, sweaty palms, clammy hands, hyperventilate,
        sweat nervously, nervous laugh, nervous laughter, laugh nervously]
    - value: fear 0.45, sadness 0.15, valence -0.48
      any: [stomach * drop, stomach * sink, stomach * in knots, stomach * knot, stomach * tighten, stomach * clench,
        stomach * lurch, knot in * stomach, pit in * stomach, pit of * stomach, chest * tighten, throat * tighten,
        tight chest]
    - value: fear 0.45, surprise 0.15, valence -0.42
      any: [turn pale, go pale, grow pale, turn white as, white as a sheet, white as a ghost, pale as a ghost,
        pale as death, deathly pale, deadly pale, ashen, ashen-faced, colour * drain, color * drain,
        blood * drain from * face]
    - value: fear 0.42, surprise 0.08, valence -0.28
      any: [shiver down * spine, chill down * spine, shiver up * spine, chill up * spine, shiver * down * back,
        chill * run down, shiver * run down, shiver * run through, flesh * creep]
    - value: fear 0.55, valence -0.52
      any: [cower, run for * life, flee in terror, scream for help, cry for help, hide under the covers]
      verb: [quail]
    - value: fear 0.35, surprise 0.22, valence -0.32
      any: [freeze on the spot, frozen to the spot, rooted to the spot, freeze in * tracks, freeze up,
        deer in the headlights, deer in headlights, rabbit in the headlights]
    - value: fear 0.35, anger 0.18, surprise 0.12, valence -0.38
      any: [scream, let out a scream]
    - value: fear 0.22, surprise 0.12, valence -0.22
      any: [flinch, yelp, gulp, swallow hard, hold * breath, mouth * go dry]
    - value: fear 0.25, valence -0.22
      any: [fidget, fidgety, pace up and down, pace back and forth, toss and turn,
        look over * shoulder, white-knuckle]
    - value: fear 0.18, surprise 0.18, joy 0.15, valence 0.05
      any: [goosebumps, goose bumps, goose pimples, gooseflesh, give <me> chills]
  signs-of-anger:
    doc: The body and voice in anger.
    is: [sign]
    entries:
    - value: anger 0.82, valence -0.7
      any: [shake with rage, shake with anger, tremble with rage, tremble with anger, red with rage, white with rage,
        purple with rage, steam * out of * ears, face like thunder]
    - value: anger 0.52, valence -0.45
      any: [clench * fist, fist * clench, shake * fist, slam * fist, bang * fist, pound * fist, gnash * teeth,
        through gritted teeth, through clenched teeth, eyes * blaze, nostrils * flare, stamp * foot, stomp * foot]
    - value: anger 0.55, valence -0.5
      any: [storm out, storm off, stomp off, stomp out, flounce out, slam * door, slam * phone down,
        slam down the phone, punch * wall]
    - value: anger 0.45, disgust 0.12, valence -0.45
      any: [glare at, glower, scowl, look daggers, stare daggers, dirty look, death stare, stink eye, side-eye,
        if looks could kill, face * darken]
    - value: anger 0.3, valence -0.3
      any: [grit * teeth, grind * teeth, clench * teeth, clench * jaw, jaw * clench, jaw * tighten, raise * voice,
        purse * lips, narrow * eyes]
      verb: [bristle]
    - value: anger 0.35, fear 0.1, valence -0.35
      any: [snarl, growl, bellow, bare * teeth]
    - value: anger 0.32, sadness 0.08, valence -0.38
      any: [grumble, gripe, rant, mutter under * breath, swear under * breath, curse under * breath, harrumph, tut]
      verb: [grouse]
    - value: anger 0.3, disgust 0.25, valence -0.35
      any: [roll * eyes, eyes * roll, eye roll, eyeroll]
    - value: anger 0.14, sadness 0.1, disgust 0.08, valence -0.22
      any: [shake * head, throw up * hands]
    - value: anger 0.6, sadness 0.15, valence -0.6
      any: [tears of <rage>, tears of <frustration>, tears of anger, cry with <rage>, cry with <frustration>,
        weep with <rage>, weep for <rage>, scream with <rage>, tremble with <rage>, shake with <rage>]
    - value: anger 0.4, valence -0.35
      any: [say hotly, retort hotly, reply hotly, answer hotly]
    - value: anger 0.3, valence -0.3
      verb: [huff]
  signs-of-disgust:
    doc: The body and face in disgust or scorn.
    is: [sign]
    entries:
    - value: disgust 0.62, valence -0.58
      any: [retch, dry heave, gagging, gagged at, stomach * turn, stomach * heave, gorge * rise, bile * rise]
    - value: disgust 0.45, fear 0.25, valence -0.52
      any: [stomach * churn, skin * crawl]
    - value: disgust 0.42, valence -0.38
      any: [wrinkle * nose, nose * wrinkle, screw up * nose, scrunch * nose, pinch * nose, cover * nose, curl * lip,
        lip * curl, hold <possessive> nose]
    - value: disgust 0.28, sadness 0.08, valence -0.32
      any: [grimace, pull a face, make a face, screw up * face, wry face]
    - value: disgust 0.38, anger 0.28, valence -0.45
      any: [sneer, sneeringly, scoff, spit at]
    - value: disgust 0.18, fear 0.15, shame 0.12, valence -0.3
      any: [wince, squirm]
    - value: shame 0.33, disgust 0.26, fear 0.24, valence -0.42
      any: [cringe]
  signs-of-shame:
    doc: The face and voice in shame.
    is: [sign]
    entries:
    - value: shame 0.52, joy 0.08, valence -0.18
      any: [blush, blushingly, blushing]
    - value: shame 0.58, anger 0.08, valence -0.38
      any: [go red, turn red, go * bright red, turn * bright red, beet red, red as a beet, red as a beetroot,
        red as a tomato, turn crimson, turn scarlet, go crimson, go scarlet, cheeks * burn, face * burn with,
        ears * burn, cheeks * flush, face * flush, cheeks * redden, face * redden]
    - value: shame 0.35, anger 0.22, valence -0.32
      any: [red in the face, redden]
      adj: [flushed]
    - value: shame 0.5, guilt 0.25, sadness 0.25, valence -0.52
      any: [hide * face, slink away, slink off, "can't look * in the eye", "couldn't look * in the eye",
        "couldn't meet * eyes", "couldn't look * in the face", hang <possessive> head]
    - value: shame 0.25, fear 0.1, valence -0.2
      any: [avert * eyes, avert * gaze, lower * eyes, lower * gaze, avoid eye contact, stare at the floor, stammer,
        shuffle * feet, downcast eyes]
  laughter:
    doc: Laughing.
    is: [sign]
    kind: amusement
    entries:
    - value: joy 0.48, valence 0.55
      any: [laugh, laughter, laughingly, chuckle, giggle, giggly, chortle]
    - value: joy 0.72, valence 0.75
      any: [burst out laughing, burst into laughter, roar with laughter, howl with laughter, laugh out loud,
        belly laugh, guffaw, fit of laughter, fit of giggles, peal of laughter, double over laughing, in stitches,
        "can't stop laughing", "couldn't stop laughing"]
    - value: joy 0.78, valence 0.78
      is: [idiom]
      any: [laugh * head off, laugh * ass off, laugh * arse off, laugh * butt off, die laughing, die of laughter,
        cry laughing, cry with laughter, tears of laughter, bust a gut, piss <reflexive> laughing, laugh until * cry,
        laugh till * cry, split <possessive> sides]
    - value: joy 0.28, valence 0.18
      any: [titter, snicker, snigger, cackle, keep a straight face]
  signs-of-joy:
    doc: The face and body in joy.
    is: [sign]
    entries:
    - value: joy 0.42, valence 0.58
      any: [smile, smiling, smilingly, smiley, grin]
    - value: joy 0.65, valence 0.78
      any: [beaming, beam at, beam with, all smiles, ear to ear, big smile, huge smile, broad smile, big grin,
        "can't stop smiling", "couldn't stop smiling", face * light up, face * brighten, face * beam, face * glow]
    - value: joy 0.48, interest 0.22, valence 0.58
      any: [eyes * light up, eyes * sparkle, eyes * shine, eyes * twinkle, eyes * dance, twinkle in * eye,
        sparkle in * eye]
    - value: joy 0.8, sadness 0.05, valence 0.85
      any: [tears of joy, tears of happiness, happy tears, cry with joy, cry for joy, cry with happiness, weep for joy,
        weep with joy, shout for joy, sing for joy, squeal with delight, scream with joy, scream with delight]
    - value: joy 0.68, valence 0.78
      is: [idiom]
      any: [heart * leap, heart * soar, heart * sing, heart * swell, heart * melt, heart * glow, spirits * rise,
        spirits * soar, spirits * lift, light heart]
    - value: joy 0.32, fear 0.15, interest 0.12, valence 0.32
      any: [heart * flutter, stomach * flutter, weak at the knees, weak in the knees, swoon]
    - value: joy 0.52, valence 0.62
      any: [whoop, punch the air, fist pump, pump * fist, happy dance, high five, clap * hands, jump up and down]
      verb: [cheer]
    - value: joy 0.28, valence 0.42
      any: [clap, applaud, wag * tail, purr, wink, throw * arms around, throw * arms round]
    - value: joy 0.55, valence 0.6
      any: [sigh with relief, sigh in relief, breathe a sigh of relief, heave a sigh of relief]
    - value: joy 0.12, disgust 0.08, valence 0
      any: [smirk]
    - value: joy 0.72, valence 0.75
      is: [idiom]
      any: ["can't wipe * smile", "couldn't wipe * smile", "can't wipe * grin", "couldn't wipe * grin"]
    - value: joy 0.6, valence 0.65
      any: [tears of <happiness>, tears of <amusement>, tears of <relief>, tears of pride, tears of gratitude,
        scream with laughter, shriek with laughter, beam upon, beam on]
    - value: joy 0.6, valence 0.65
      any: [weep tears of <happiness>, weep tears of <relief>, cry tears of <happiness>, cry tears of <relief>]
  signs-of-surprise:
    doc: The face and breath in surprise.
    is: [sign]
    entries:
    - value: surprise 0.75, valence 0.05
      is: [idiom]
      any: [jaw * drop, jaw * hit the floor, jaw on the floor, mouth * fall open, mouth * drop open, mouth * hang open,
        eyes * pop out, slack-jawed, agape]
    - value: surprise 0.52, fear 0.1, valence 0
      any: [gasp, gape, gawp, eyes * widen, eyes * go wide, eyes * grow wide, eyes * bulge, wide-eyed, goggle at,
        double take, spit take, eyebrows * shoot up, sharp intake of breath]
    - value: surprise 0.42, fear 0.28, valence -0.12
      any: [with a start, give a start, bolt upright, heart * skip a beat, heart * miss a beat, breath * catch]
    - value: surprise 0.28, interest 0.15, valence -0.05
      any: [raise * eyebrow, arch * eyebrow, gawk, rub * eyes, stop dead, stop short]
  signs-of-interest:
    doc: The body in attention or puzzlement.
    is: [sign]
    entries:
    - value: interest 0.48, surprise 0.08, valence 0.15
      any: [prick up * ears, ears * prick up, ears * perk up, perk up * ears, crane * neck, sit up and take notice,
        pore over]
    - value: interest 0.35, surprise 0.15, valence -0.12
      any: [scratch * head, cock * head, tilt * head]
    - value: interest 0.18, valence 0.05
      any: [peep, peek, peer at, peer into, gaze at, lean closer]
    - value: interest 0.22, joy 0.25, valence 0.38
      any: [mouth * water, lick * lips, smack * lips, drool over]
