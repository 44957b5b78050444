# Situations of daily life that frighten.
classes:
  life-dark-places:
    doc: Being out or alone when it is dark.
    is: [danger]
    entries:
    - value: fear 0.46, valence -0.38
      any: [walk * alone at night, walk * late at night, walk * in the dark, walk * after dark, go * alone at night,
        go * late at night, go * in the dark, go * after dark, come * alone at night, come * late at night,
        come * in the dark, come * after dark, cycle * alone at night, cycle * late at night, cycle * in the dark,
        cycle * after dark, drive * alone at night, drive * late at night, drive * in the dark, drive * after dark,
        travel * alone at night, travel * late at night, travel * in the dark, travel * after dark,
        run * alone at night, run * late at night, run * in the dark, run * after dark, return * alone at night,
        return * late at night, return * in the dark, return * after dark, walk * at night, walking * at night,
        at night alone, alone in the woods, alone in the forest, dark path, dark lane, dark park, dark neighbourhood,
        dark car park, lonely street, lonely alley, lonely path, lonely lane, lonely forest, lonely park, lonely wood,
        lonely neighbourhood, lonely car park, deserted road, deserted alley, deserted path, deserted lane,
        deserted forest, deserted park, deserted wood, deserted neighbourhood, deserted car park, unlit street,
        unlit road, unlit alley, unlit path, unlit lane, unlit forest, unlit park, unlit wood, unlit neighbourhood,
        unlit car park, empty street, empty road, empty alley, empty path, empty lane, empty forest, empty park,
        empty wood, empty neighbourhood, empty car park, follow me, chase me, stalk me, be followed, come up behind me,
        come after me, run up behind me, run after me, walk up behind me, walk after me, creep up behind me,
        creep after me, hear * footsteps, hear * noises, hear * bang, strange men, unknown man, unknown men,
        unknown noise, unknown sound, thief enter, thief break into, thief try to open, thief try to get in,
        burglar enter, burglar break into, burglar try to open, burglar try to get in, stranger enter,
        stranger break into, stranger try to open, stranger try to get in, someone enter, someone break into,
        someone try to open, someone try to get in, somebody enter, somebody break into, somebody try to open,
        somebody try to get in, be broken into, power * go out, lights go out, get lost in, cemetery at night,
        graveyard at night, horrible dream, terrible dream, awful dream]
    - value: fear 0.2, valence -0.12
      is: [association]
      any: [at night, one night, midnight, in the dark, approach me, footsteps, jungle, cellar, alley]
  life-close-calls:
    doc: Traffic, heights, water and animals.
    is: [danger]
    entries:
    - value: fear 0.54, surprise 0.16, valence -0.46
      any: [almost crash, almost collide, almost drown, almost knock, almost run over, almost choke, almost flip,
        nearly crash, nearly collide, nearly drown, nearly knock, nearly run over, nearly choke, nearly flip,
        almost be hit, almost be knocked, almost get hit, almost get knocked, nearly be hit, nearly be knocked,
        nearly get hit, nearly get knocked, run out in front of, pull out in front of, step out in front of,
        jump out in front of, dart out in front of, run into * road, run into * street, run into * traffic,
        run onto * road, run onto * street, run onto * traffic, run out into * road, run out into * street,
        run out into * traffic, run out onto * road, run out onto * street, run out onto * traffic, ran into * road,
        ran into * street, ran into * traffic, ran onto * road, ran onto * street, ran onto * traffic,
        ran out into * road, ran out into * street, ran out into * traffic, ran out onto * road, ran out onto * street,
        ran out onto * traffic, slam * brakes, slam on * brakes, hit * brakes, brakes * fail, brakes * not work,
        lose control of * bike, lose control of * bicycle, lose control of * vehicle, car come towards, car come at,
        truck come towards, truck come at, lorry come towards, lorry come at, bus come towards, bus come at,
        pulled out to sea, swept under, swept out to sea, dragged under, dragged out to sea, out of my depth in,
        turbulence, trapped in * lift, trapped in * elevator, dog * run at, dog * come at, dog * charge, dog * growl,
        dog * snarl, bull * run at, bull * come at, bull * charge, bull * growl, bull * chase, bull * snarl, huge dog,
        large dog, fierce dog, snarling dog, see * snake, see * bear, see * lion, see * shark, see * wolf,
        see * elephant, see * leopard, meet * snake, meet * bear, meet * lion, meet * shark, meet * wolf,
        meet * elephant, meet * leopard, find * snake, find * bear, find * lion, find * shark, find * wolf,
        find * elephant, find * leopard]
    - value: fear 0.34, disgust 0.2, valence -0.32
      any: [see * spider, find * spider, big spider, huge spider, large spider, giant spider]
    - value: fear 0.3, interest 0.1, valence -0.1
      any: [abseil, abseiling, rappel, zipline, high dive, diving board, rock face, deep end]
    - value: fear 0.12, valence -0.04
      is: [association]
      any: [brake, flight, rope]
      verb: [climb]
  life-ordeals:
    doc: Tests, audiences and doctors.
    is: [danger]
    entries:
    - value: fear 0.4, shame 0.08, valence -0.28
      any: [give * presentation to, give * presentation in front of, give * presentation at, give * speech to,
        give * speech in front of, give * speech at, give * seminar to, give * seminar in front of, give * seminar at,
        deliver * presentation to, deliver * presentation in front of, deliver * presentation at, deliver * speech to,
        deliver * speech in front of, deliver * speech at, deliver * seminar to, deliver * seminar in front of,
        deliver * seminar at, do * presentation to, do * presentation in front of, do * presentation at, do * speech to,
        do * speech in front of, do * speech at, do * seminar to, do * seminar in front of, do * seminar at,
        make * presentation to, make * presentation in front of, make * presentation at, make * speech to,
        make * speech in front of, make * speech at, make * seminar to, make * seminar in front of, make * seminar at,
        have to give * presentation, have to give * speech, have to give * talk, have to deliver * presentation,
        have to deliver * speech, have to deliver * talk, have to do * presentation, have to do * speech,
        have to do * talk, have to make * presentation, have to make * speech, have to make * talk, speak in front of,
        perform in front of, sing in front of, present in front of, stand up in front of, large audience, big audience,
        public speaking, oral examination, wait for * <life-grade>, wait for * diagnosis, wait for * biopsy,
        waiting for * <life-grade>, waiting for * diagnosis, waiting for * biopsy, before * <life-test>,
        before * operation, before * surgery, before * presentation, first day at * school, first day at * work,
        first day at * job, first day at * university, first day of * school, first day of * work, first day of * job,
        first day of * university, think i would fail, think i would die, think i might fail, think i might die,
        think i be going to fail, think i be going to die, thought i would fail, thought i would die,
        thought i might fail, thought i might die, thought i be going to fail, thought i be going to die,
        might be pregnant, could be pregnant, find * lump]
    - value: fear 0.44, sadness 0.22, valence -0.44
      any: [rush * to hospital, rush * to the hospital, "rush * to a&e", rush * to the emergency room,
        take * to hospital, take * to the hospital, "take * to a&e", take * to the emergency room, taken * to hospital,
        taken * to the hospital, "taken * to a&e", taken * to the emergency room, have * surgery, have * biopsy,
        need * operation, need * surgery, need * biopsy, undergo * surgery, undergo * biopsy, get * operation,
        get * surgery, get * biopsy, go into labour, go into labor, emergency caesarean, emergency cesarean,
        emergency c-section, not come home, child * disappear, child * go missing, child * wander off, son * disappear,
        son * go missing, son * wander off, daughter * disappear, daughter * go missing, daughter * wander off,
        toddler * disappear, toddler * go missing, toddler * wander off, could not find my child, could not find my son,
        could not find my daughter, something * happened to, lose sight of]
    - value: fear 0.18, valence -0.1
      is: [association]
      any: [operation, caesarean, cesarean, endoscopy, check-up, dentist, interview, what would happen, not sure if,
        not sure whether]
