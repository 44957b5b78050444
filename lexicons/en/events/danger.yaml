# Threats, close calls and anxious waits of personal life.
classes:
  road-scares:
    doc: Close calls in traffic and travel.
    is: [danger]
    entries:
    - value: fear 0.55, surprise 0.2, valence -0.52
      any: [almost * hit by, nearly * hit by, almost hit, nearly hit, lose control of * car, brake * fail,
        slam on * brake, oncoming car, oncoming traffic, oncoming truck, car * spin, car * flip, car * overturn,
        run off the road, go off the road, hydroplane, aquaplane]
    - value: fear 0.45, sadness 0.25, surprise 0.12, valence -0.58
      any: [hit by * car, hit by * truck, hit by * bus, knocked down by, crash into, have an accident,
        have * car accident, have * bad accident, have * serious accident, have * road accident,
        have * traffic accident, in * accident, rear-end <me>]
    - value: fear 0.36, surprise 0.12, valence -0.36
      any: [black ice, icy road, slippery road, tyre * burst, tire * blow, veer, careen, hurtle, fishtail, breakneck,
        drive too fast, into * ditch]
    - value: fear 0.16, valence -0.14
      is: [association]
      any: [slippery, icy, speeding, screech, sharp bend, blind corner, hitchhike, hitch-hike, pulled over, siren]
    - value: fear 0.22, valence -0.16
      any: [run over]
  close-calls:
    doc: Narrow escapes and mortal risk.
    is: [danger]
    entries:
    - value: fear 0.62, surprise 0.14, sadness 0.08, valence -0.6
      any: [near death, life * in danger, life-threatening]
    - value: fear 0.42, surprise 0.16, valence -0.32
      any: [close call, close shave, narrow escape, narrowly miss, narrowly avoid, narrowly escape, almost fall off,
        almost fall down, almost fall over, almost fall into, almost fell, nearly fall off, nearly fall down,
        nearly fall over, nearly fall into, nearly fell, shout for help, call for help, in danger, no way out]
    - value: fear 0.36, surprise 0.06, sadness 0.06, valence -0.42
      any: [danger, dangerous, dangerously, peril, perilous, unsafe, hazardous, precarious, lose control]
    - value: fear 0.28, surprise 0.06, sadness 0.06, valence -0.34
      any: [emergency]
    - value: fear 0.18, valence -0.16
      is: [association]
      any: [risk, risky, hazard, at stake, beware, warning, flee, run away, escape, defenceless, defenseless,
        vulnerable, unprotected, watch out, false alarm]
  darkness-and-night:
    doc: Dark and deserted places.
    is: [danger, association]
    entries:
    - value: fear 0.44, valence -0.36
      any: [alone at night, alone in the dark, alone in * house, walk * home alone, dark alley, dark street, dark road,
        dark forest, dark wood, pitch dark, dead of night, lonely road, deserted street]
    - value: fear 0.26, valence -0.2
      any: [in the dark, darkness, late at night, middle of the night, after dark, dark night, unlit, dimly lit,
        poorly lit, light * go out, deserted, alleyway, bad neighborhood, bad neighbourhood, abandoned house,
        abandoned building]
    - value: fear 0.18, sadness 0.06, surprise 0.06, valence -0.14
      any: [dark, shadowy, shadow, murky, blackness, fog, foggy, underpass, cavern]
      noun: [cave]
    - value: fear 0.09, valence -0.03
      any: [midnight, nightfall, cellar, tunnel, woods, jungle, wilderness, secluded]
    - value: fear 0.22, valence -0.16
      any: [home alone, alone at home, walk alone, pitch black]
  prowlers:
    doc: Strangers, pursuers and intruders.
    is: [danger]
    entries:
    - value: fear 0.58, anger 0.12, surprise 0.1, valence -0.6
      any: [intruder, prowler, being followed, be followed home, someone * follow <me>, follow <me> home, chased by,
        break into * house, break into * home, break into * apartment, try to break in, masked man, home invasion]
    - value: fear 0.28, anger 0.14, valence -0.34
      any: [stalker]
    - value: fear 0.62, anger 0.18, valence -0.7
      any: [at gunpoint, at knifepoint, pull * knife, pull * gun, point * gun at, threaten to kill, get mugged,
        be mugged, grab <me> from behind]
    - value: fear 0.42, anger 0.08, valence -0.4
      any: [prowl, peeping tom, footsteps behind, bang on * door, pound on * door, force the door, force the front door,
        force the back door, force * door open, ambush, chase <me-or-us>, chase after <me-or-us>, run after <me-or-us>,
        come at <me-or-us>, corner <me-or-us>]
      verb: [stalk]
    - value: fear 0.21, anger 0.04, valence -0.2
      any: [lurk]
    - value: fear 0.17, surprise 0.06, valence -0.12
      is: [association]
      any: [stranger, footstep, chase, hooded, masked, pursuer, creep up, sneak up, trespass, trespasser, silhouette,
        loom, pounce, unlocked, lock * door]
    - value: fear 0.46, anger 0.22, valence -0.58
      any: [threaten, mugged]
    - value: fear 0.22, valence -0.16
      any: [lunge]
  heights-and-water:
    doc: Heights, deep water, fire and storms.
    is: [danger]
    entries:
    - value: fear 0.48, valence -0.42
      any: [swept away, be pulled under, get pulled under, pull <someone> under, rip current, riptide, undertow,
        strong current, "can't swim", could not swim, edge of * cliff, lose * footing, lose <possessive> grip,
        sheer drop, free fall, boat * sink, thin ice, fall through * ice, quicksand]
    - value: fear 0.46, surprise 0.16, sadness 0.1, valence -0.52
      any: [catch fire, house * on fire, burst into flames, smell smoke, smell gas, struck by lightning, electric shock,
        ground * shake, house shake, house be shaking, house start shaking, house begin to shake]
    - value: fear 0.26, surprise 0.08, valence -0.24
      any: [fire alarm, smoke alarm, thunderstorm, thunderclap, precipice, abyss, chasm, whirlpool, deep water,
        rough sea, vertigo, teeter, lose * balance, fall down * stair]
    - value: fear 0.16, surprise 0.1, sadness 0.06, valence -0.16
      any: [fall off]
    - value: fear 0.24, interest 0.12, joy 0.12, valence 0
      any: [roller coaster, rollercoaster, bungee, skydive, skydiving, parachute, tightrope, zip line]
    - value: fear 0.13, valence -0.08
      is: [association]
      any: [cliff, ledge, heights, steep, thunder, lightning, stormy, ravine, rapids, gale, plunge]
  menacing-animals:
    doc: Animals that bite, sting or charge.
    is: [danger]
    entries:
    - value: fear 0.5, surprise 0.1, valence -0.5
      any: [bitten by, snakebite, dog * bite, dog * chase, dog * attack, vicious dog]
    - value: fear 0.28, anger 0.14, valence -0.34
      any: [rabid, venomous]
    - value: fear 0.36, disgust 0.12, surprise 0.08, valence -0.32
      any: [rattlesnake, scorpion]
    - value: fear 0.24, disgust 0.08, surprise 0.06, valence -0.22
      any: [tarantula, serpent, viper, cobra, adder, mamba]
    - value: fear 0.28, disgust 0.22, valence -0.3
      any: [spider, centipede]
    - value: fear 0.24, valence -0.18
      any: [shark, crocodile, alligator, hornet, wasp, grizzly, hyena, wild animal, wild beast, predator, fang, venom,
        bark at, swarm, stray dog, big dog, ferocious]
    - value: fear 0.11, valence -0.06
      is: [association]
      any: [lion, tiger, leopard, panther, bull, boar, coyote, cougar, jellyfish, bee, sting, claw, hiss, howl, roar,
        slither]
      noun: [bear]
      verb: [bite]
  lost-and-trapped:
    doc: Losing the way, being shut in or losing sight of someone.
    is: [danger]
    entries:
    - value: fear 0.48, sadness 0.16, surprise 0.06, valence -0.48
      any: [trapped, stuck in * elevator, stuck in * lift, locked inside, buried alive, go missing,
        lose sight of * child, lose <possessive> way]
    - value: fear 0.28, anger 0.1, sadness 0.1, valence -0.34
      any: [stranded, marooned, middle of nowhere, locked in, wander off, adrift, cornered]
    - value: fear 0.12, interest 0.05, valence -0.08
      is: [association]
      any: [unfamiliar, unknown, trap, maze, astray, strange place, no signal]
  medical-waits:
    doc: Doctors, tests and operations.
    is: [danger, association]
    entries:
    - value: fear 0.42, sadness 0.12, valence -0.44
      any: [biopsy, find * lump, lump in * breast, emergency room, emergency surgery, undergo * operation, operated on,
        operating room, operating theatre, call 911, call 999, pregnancy scare, malignant, test positive]
    - value: fear 0.29, sadness 0.08, valence -0.26
      any: [wait for * result, await * result]
    - value: fear 0.28, sadness 0.16, valence -0.32
      any: [surgery, ambulance, paramedic, diagnosis, diagnose, complication, tumor, tumour, root canal, stretcher,
        ventilator, cpr, resuscitate]
    - value: fear 0.2, sadness 0.16, valence -0.28
      any: [hospital]
    - value: fear 0.18, sadness 0.06, valence -0.16
      any: [dentist, injection, needle, syringe, anaesthetic, anesthetic, anaesthesia, anesthesia, blood test, mri,
        ct scan, mammogram, colonoscopy, test result, symptom, stitches, surgeon, c-section, scalpel]
    - value: fear 0.08, sadness 0.05, valence -0.07
      any: [clinic, checkup, medication, waiting room, ward]
    - value: fear 0.22, valence -0.16
      any: [have * operation, get * operation, major operation]
  trials-ahead:
    doc: Exams, interviews and other tests of nerve.
    is: [danger, association]
    entries:
    - value: fear 0.32, shame 0.06, valence -0.22
      any: [before * exam, before * examination, before * interview, oral exam, driving test, give * presentation,
        give a speech, speak in public, unprepared, exam tomorrow, called into * office, we need to talk,
        the worst happen]
    - value: fear 0.16, shame 0.03, valence -0.11
      any: [what if]
    - value: fear 0.18, interest 0.05, valence -0.09
      any: [job interview, audition, final exam, finals, midterm, deadline, entrance exam, viva, first day of school,
        first day at work, court date, performance review, tryout, uncertainty, impending]
    - value: fear 0.1, valence -0.05
      any: [exam, examination, interview, presentation, pressure, cram]
  eerie-things:
    doc: Ghosts, bad dreams and noises in the night.
    is: [danger]
    entries:
    - value: fear 0.5, surprise 0.2, valence -0.45
      any: [bad dream, night terror, sleep paralysis, see * ghost, haunted, strange noise, strange sound, weird noise,
        hear * footstep, shadowy figure, dark figure, evil spirit, poltergeist]
    - value: fear 0.38, sadness 0.1, surprise 0.1, anger 0.08, valence -0.48
      any: [nightmare]
    - value: fear 0.32, surprise 0.2, interest 0.06, valence -0.24
      any: [ghost, ghostly, apparition, spectre, specter, horror movie, horror film, ghost story, hear * noise,
        hear * scream, hear voices, loud bang, ouija, seance, exorcism, bad omen, premonition]
    - value: fear 0.24, disgust 0.08, surprise 0.06, valence -0.22
      any: [phantom, demonic]
    - value: fear 0.15, surprise 0.05, interest 0.05, valence -0.08
      is: [association]
      any: [creak, rustle, thud, skeleton, skull, zombie, vampire, supernatural, omen, occult, voodoo, hallucinate,
        hallucination, loud noise, cobweb]
  aches-and-symptoms:
    doc: Bodily pain, injury and symptoms.
    is: [misfortune, illness]
    entries:
    - value: fear 0.5, sadness 0.16, surprise 0.06, valence -0.56
      any: ["can't breathe", could not breathe, stop breathing, chest pain, seizure, convulsion, cough * blood,
        unconscious, lose consciousness, anaphylaxis, asthma attack, high fever, haemorrhage, hemorrhage]
    - value: fear 0.28, anger 0.14, valence -0.34
      any: [choke on]
    - value: fear 0.28, sadness 0.16, surprise 0.08, valence -0.4
      any: [pass out, choke, bleed, bleeding, allergic reaction, short of breath, concussion, blood clot, overdose]
      verb: [black out]
    - value: sadness 0.27, fear 0.22, anger 0.06, valence -0.48
      any: [break <me> leg, break * arm, break * ankle, break * wrist, break * hip, broken leg, broken arm, broken bone,
        fracture, dislocate, injure, injury, injured, hurt <reflexive>, burn <reflexive>, cut myself, scald,
        chronic pain, in pain]
    - value: fear 0.16, sadness 0.13, anger 0.06, valence -0.32
      any: [toothache, backache, stomachache, stomach ache, earache, sore throat, fever, flu, catch * cold, insomnia,
        twist * ankle, stub * toe]
    - value: sadness 0.08, disgust 0.08, anger 0.05, valence -0.2
      is: [association]
      any: [rash, itch, cough, allergy, sunburn, limp, crutch, bandage, scar, fatigue, side effect, heartburn]
