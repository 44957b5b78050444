# Fixed phrases that hold an event word but tell of no such event.
classes:
  event-lookalikes:
    doc: Phrases whose event word is technical or figurative and neutral.
    is: [literal]
    entries:
    - any: [die cast, in the first place, beat me to it, go well with, it hit me that, catch me up, run over to,
        dead center, dead centre, dead ahead, dead sea, death metal, dead bolt, dark chocolate, dark blue, dark green,
        dark brown, dark red, dark grey, dark gray, dark hair, dark mode, dark roast, dark matter, eye shadow,
        ghost writer, cheat sheet, cheat code, toilet paper, spider man, snake case, blood orange, blood type,
        flea market, bear market, bull market, steal a glance, boss fight, birth certificate, date of birth,
        place of birth, birth control, third party, political party, party leader, gift card, emergency exit,
        stained glass, sticky note]
    - value: none
      verb: [cash in]
      any: [no shame in]
  lying-at-rest:
    doc: The verb "lie" of posture and place, which tells no untruth.
    is: [literal]
    entries:
    - any: [lying in, lying around, lying there, lying here, lying at, lying by, lying near, lying across, lying over,
        lying against, lying face down, lying flat, lying open, lies in, lies at, lies on, lies within, lies between,
        lies beneath, lies behind, lies with, lie there, lie here, lie flat, lie low, lie beside, lie next to,
        lie dormant, lie in wait, lie on the couch, lie on the sofa, lie on the beach, lie on the grass]
    - value: none
      verb: [lay, lain]
  idle-force:
    doc: Verbs of force and damage in phrases where nobody is hurt.
    is: [literal]
    entries:
    - any: [kick in, kick off, kick back, kick start, beat <someone> to it, hit the spot, hit the button, hit send,
        hit play, hit <someone> up, hit the mark, hit the shelves, strike <someone> as, clock strike, push the envelope,
        push notification, drag and drop, drag queen, drag race, grab a bite, grab a drink, grab a coffee, grab lunch,
        grab dinner, cut and paste, cut to the chase, cut it short, cut down on, cut back on, cut * hair, cut * grass,
        burn calories, burn fat, burn a cd, burn * disc, rip * cd, snap a photo, snap a picture,
        snap <possessive> fingers, crack a joke, crack a smile, breaking news, day break, dawn break, break the silence,
        burst into song, burst into flower, from scratch, scratch the surface, shake hands, shoot <someone> a message,
        shoot <someone> a text, shoot a film, shoot a scene, fall under, fall into * category, night fall, sink in,
        angle of attack, crash on * couch, crash on * sofa, steal the show]
  plain-senses:
    doc: Everyday phrases whose word of feeling only measures, links or names.
    is: [literal]
    entries:
    - any: [take care to, take care that, take care not to, take care of, safe to say, as opposed to, what exactly,
        how exactly, where exactly, why exactly, know exactly, let alone, hard drive, hard disk, hard copy,
        hard shoulder, rough idea, rough draft, rough estimate, odds of, odds are, no doubt,
        without a doubt, no offense, no offence, on offense, cruelty free, save money, save time,
        tech support, technical support, customer support, child support, trust me, two weeks notice,
        hand in * notice, give notice, appear to be, appear to have, set * alarm, blood pressure, blade of grass,
        razor blade, fire up, fire place, camp fire, by the fire, light a fire, light the fire, big bang, pale skin,
        pale blue, pale green, pale pink, pale yellow, lose sight of the fact, lose count, lose track, lose no time,
        corrupt file, corrupt data, file be corrupt, stroke of genius,
        brush stroke, stroke of midnight, fairy tale, fairy lights, brain fart, beating heart,
        cancel out, rescue dog, rescue cat,
        almost fall asleep, nearly fall asleep, spread like wildfire, food intolerance, lactose intolerance]
    - any: [put * <pet> down on the, "<partner> leave <me-or-us> a note", "<partner> leave <me-or-us> a message",
        "<partner> leave <me-or-us> some"]
