# Situations of daily life that frighten.
classes:
  dark-places:
    doc: Being out or alone when it is dark.
    is: [danger]
    entries:
    - value: fear 0.46, valence -0.38
      any: [walk * alone at night, walk * late at night, walk * in the dark, walk * after dark, come * alone at night,
        cycle * alone at night, cycle * late at night, cycle * in the dark, drive * alone at night,
        travel * alone at night, run * alone at night, return * alone at night, at night alone, alone in the woods,
        alone in the forest, dark path, dark lane, dark park, dark neighbourhood, dark car park, lonely street,
        lonely alley, lonely path, lonely lane, lonely car park, deserted road, deserted alley, deserted path,
        deserted lane, deserted park, deserted neighbourhood, deserted car park, unlit street, unlit road, unlit alley,
        unlit path, unlit lane, unlit car park, empty alley, stalk <me-or-us>, come up behind <me-or-us>,
        run up behind <me-or-us>, walk up behind <me-or-us>, creep up behind <me-or-us>, hear * footsteps, hear * bang,
        unknown noise, unknown sound, thief enter, thief break into, thief try to open, thief try to get in,
        burglar enter, burglar break into, burglar try to open, burglar try to get in, stranger enter,
        stranger break into, stranger try to open, stranger try to get in, someone break into, someone try to get in,
        somebody break into, somebody try to get in, be broken into, cemetery at night, graveyard at night,
        horrible dream, terrible dream, awful dream]
    - value: fear 0.2, valence -0.12
      is: [association]
      any: [footsteps]
    - value: fear 0.38, valence -0.32
      any: [someone in <my> room, someone at the window, someone be watching <me-or-us>, somebody in <my> room,
        somebody at the window, somebody be watching <me-or-us>, stranger in <my> room, stranger in the house,
        stranger at the window, stranger watch <me-or-us>, stranger be watching <me-or-us>, stranger behind <me-or-us>,
        try * door handle, pound on * window, bang on * window, hammer on * door, hammer on * window, grab <my> wrist,
        grab <my> throat, be cornered, hide in * bushes, hide in * shadows, lurk in * bushes, lurk in * shadows,
        rough neighbourhood, rough neighborhood, shadow move, floorboards creak, stairs creak, door creak,
        walk home alone, walk through * cemetery, walk through * graveyard, go through * cemetery,
        go through * graveyard]
    - value: fear 0.42, valence -0.36
      any: [thief come, burglar come, robber come, be lost in * town, be lost in * city, be lost in * forest,
        be lost in * woods, be lost in * mountains, be lost in * dark, be lost in * fog, get lost in * town,
        get lost in * city, get lost in * forest, get lost in * woods, get lost in * mountains, get lost in * dark,
        get lost in * fog, follow <me-or-us> home, stranger follow <me-or-us>, someone follow <me-or-us>,
        somebody follow <me-or-us>, car follow <me-or-us>, be being followed, walk home * at night,
        walk alone * at night, walk back * at night, door rattle, handle rattle]
    - value: fear 0.2, valence -0.14
      is: [association]
      any: [empty street, power * go out, drive * in the dark, drive * after dark, drive * late at night,
        travel * after dark, travel * late at night, travel * in the dark, cycle * after dark, door * ajar,
        heavy breathing, grab <my> arm, grab <me-or-us>, window rattle]
    - value: fear 0.1, valence -0.05
      is: [association]
      any: [at night, alley]
  narrow-escapes:
    doc: Traffic, heights, water and animals.
    is: [danger]
    entries:
    - value: fear 0.54, surprise 0.16, valence -0.46
      any: [almost be hit, almost be knocked, almost get hit, almost get knocked, nearly be hit, nearly be knocked,
        nearly get hit, nearly get knocked, run out in front of, pull out in front of, step out in front of,
        jump out in front of, dart out in front of, run into * road, run into * street, run into * traffic,
        run onto * road, run onto * street, run onto * traffic, run out into * road, run out into * street,
        run out into * traffic, run out onto * road, run out onto * street, run out onto * traffic, slam * brakes,
        slam on * brakes, brakes * fail, brakes * not work, lose control of * bike, lose control of * bicycle,
        lose control of * vehicle, car come towards, car come at, truck come towards, truck come at, lorry come towards,
        lorry come at, bus come towards, bus come at, pulled out to sea, swept out to sea, dragged under,
        dragged out to sea, trapped in * lift, trapped in * elevator, dog * run at, dog * come at, dog * growl,
        dog * snarl, bull * run at, bull * come at, bull * charge, bull * chase, fierce dog, snarling dog, meet * snake,
        meet * lion, meet a bear, meet * wolf]
    - value: fear 0.34, disgust 0.2, valence -0.32
      any: [see * spider, find * spider, big spider, huge spider, large spider, giant spider]
    - value: fear 0.42, surprise 0.1, valence -0.38
      any: [dog * jump at, wasp * fly at, wasp * come at, wasp * fly into, bee * fly at, bee * come at, goose * fly at,
        goose * come at, bat * fly at, bat * come at, horse * bolt, horse rear, horse buck, horse * throw <me-or-us>,
        building * shake, take on water, floodwater * rise, ice * crack, lift be stuck, lift get stuck, lift jam,
        elevator be stuck, elevator get stuck, elevator * jam, cable car * stop, cable car * stick, cable car * jam,
        drive * too fast, pull into <my> lane, swerve into <my> lane, drift into <my> lane, veer into <my> lane,
        tyre * blow, tire * burst, engine * cut out, engine * fail, plane drop, plane suddenly drop, plane * shake,
        plane * lurch, car * slide, bike * slide, too far from the shore, current * pull, current * drag,
        run towards * road, run toward * road, leave * gas on, swallow * battery, swallow * bleach, fall into * lake,
        lose <my> child in, lose <my> son in, lose <my> daughter in, lose <my> toddler in]
    - value: fear 0.42, surprise 0.08, valence -0.38
      any: [brakes * give way, fall into * river, door * forced open, window * forced open, hear * glass smash,
        hear * glass break, hear * window smash, hear * window break, car * slow down beside,
        gang come towards <me-or-us>, gang come toward <me-or-us>, flames * spread, flames * approach, fire * spread,
        fire * approach, would kill <me-or-us>, would hurt <me-or-us>, will kill <me-or-us>, will hurt <me-or-us>,
        going to kill <me-or-us>, going to hurt <me-or-us>, going to hit <me-or-us>, driver fall asleep,
        heart skip * beat, think of dying, lose <my> passport]
    - value: fear 0.44, surprise 0.12, valence -0.4
      any: [wrong side of the road, could not get down, fire next door]
    - value: fear 0.2, valence -0.14
      is: [association]
      any: [hit * brakes, thick fog, dense fog, huge wave, river * rise, find * door open, fall into * pool]
    - value: fear 0.1, valence -0.05
      is: [association]
      any: [x-ray, driving lesson]
    - value: fear 0.32, surprise 0.08, valence -0.26
      any: [turbulence, huge dog]
    - value: fear 0.22, interest 0.14, joy 0.1, valence 0
      any: [abseil, abseiling, rappel, zipline, high dive]
  ordeals:
    doc: Tests, audiences and doctors.
    is: [danger]
    entries:
    - value: fear 0.4, shame 0.08, valence -0.28
      any: [give * presentation in front of, give * speech in front of, give * seminar in front of,
        deliver * presentation in front of, deliver * speech in front of, do * presentation in front of,
        make * presentation in front of, make * speech in front of, have to give * presentation, have to give * speech,
        have to give * talk, have to deliver * presentation, have to deliver * speech, have to do * presentation,
        have to make * presentation, have to make * speech, public speaking, oral examination, wait for * <grade>,
        wait for * diagnosis, wait for * biopsy, before * operation, before * surgery, think <i> would fail,
        think <i> would die, think <i> might fail, think <i> might die, think <i> be going to fail,
        think <i> be going to die, might be pregnant, could be pregnant]
    - value: fear 0.44, sadness 0.22, valence -0.44
      any: [rush * to hospital, rush * to the hospital, rush * to a&e, rush * to the emergency room, take * to hospital,
        take <person> to the hospital, take <my> * to the hospital, taken to the hospital, take * to a&e,
        take * to the emergency room, have * surgery, have * biopsy, need * operation, need * surgery, need * biopsy,
        undergo * surgery, undergo * biopsy, get * surgery, get * biopsy, emergency caesarean, emergency cesarean,
        emergency c-section, child * disappear, child * go missing, child * wander off, son * disappear,
        son * go missing, son * wander off, daughter * disappear, daughter * go missing, daughter * wander off,
        toddler * disappear, toddler * go missing, toddler * wander off, could not find <my> child,
        could not find <my> son, could not find <my> daughter]
    - value: fear 0.18, valence -0.1
      is: [association]
      any: [caesarean, cesarean, endoscopy]
    - value: fear 0.36, shame 0.08, valence -0.26
      any: [have to confront, have to tell <my> father, have to tell <my> dad, have to tell <my> parents,
        have to tell <my> mother, have to tell <my> boss, be called to * office, be called into * office,
        be summoned to * office, be summoned into * office, about to go on stage, think <i> be pregnant,
        have * tooth out, have * tooth pulled, have * tooth extracted, rumour of layoffs, rumour of redundancies,
        rumor of layoffs, rumor of redundancies, talk of layoffs, talk of redundancies, complications]
    - value: fear 0.36, shame 0.08, valence -0.26
      any: [about to get * results, about to receive * results, about to take * <exam>, about to sit * <exam>]
    - value: fear 0.2, valence -0.14
      is: [association]
      any: [large audience, big audience, before * <exam>, before * presentation, know nobody, not know anyone,
        not know anybody, not know if <i> would, not know if <i> will, not know whether <i> would,
        not know whether <i> will, speak at * conference, speak at * meeting, speak at * wedding, be sent to * office,
        be sent into * office, give * presentation to, give * speech to, deliver * presentation to, deliver * speech to,
        do * presentation to, make * presentation to, make * speech to, speak in front of, perform in front of,
        sing in front of, stand up in front of, doctor want to see]
    - value: fear 0.1, valence -0.05
      is: [association]
      any: [check-up]
    - value: fear 0.22, interest 0.14, joy 0.1, valence 0
      any: [first day at * school, first day at * work, first day at * job, first day at * university,
        first day of * school, first day of * work, first day of * job, first day of * university,
        fly for the first time, drive for the first time, dive for the first time]
    - value: fear 0.26, joy 0.16, surprise 0.1, valence 0
      any: [go into labour, go into labor]
