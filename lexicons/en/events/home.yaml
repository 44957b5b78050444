# Life at home: housemates, neighbours, landlords and housework.
classes:
  household-friction:
    doc: What people who live together or next door fall out over.
    is: [association]
    entries:
    - value: anger 0.08, disgust 0.03, valence -0.03
      any: [next door]
    - value: anger 0.11, guilt 0.06, valence -0.08
      any: [chore, housework, washing-up, do the dishes]
    - value: anger 0.1, valence -0.06
      noun: [deposit]
      any: [drilling, barking]
    - value: anger 0.1, sadness 0.04, valence -0.08
      any: [wake <me-or-us>, be woken]
  household-wrongs:
    doc: Thoughtless treatment of another person's home or things.
    is: [wrongdoing]
    entries:
    - value: anger 0.28, sadness 0.08, valence -0.3
      any: [<another> * open <my> letter, <another> * open <my> mail, <another> * open <my> post,
        <another> * open <my> parcel, <another> * search <my> room, <another> * search <my> bag,
        <another> * read <my> text, <another> * read <my> email, <another> * read <my> journal,
        <another> * throw out <my>, <another> * throw away <my>, <another> * move <my> things,
        <another> * move <my> stuff, <another> * eat <my> <food>, <another> * drink <my> <food>,
        <another> * spend <my> money, <another> * spend <my> savings]
    - value: anger 0.22, disgust 0.05, valence -0.2
      any: [<another> * take <my> <belonging>, <another> * borrow <my> <belonging>, <another> * use <my> <belonging>,
        help himself to, help herself to, help themselves to, invite himself, invite herself, invite themselves,
        run up * bill, leave * dishes, leave * lights on, overstay, outstay, rummage through, rifle through]
    - value: anger 0.28, disgust 0.06, valence -0.3
      any: [play * loudly, park across <my>, keep * deposit, withhold * deposit]
    - value: anger 0.34, disgust 0.14, sadness 0.16, valence -0.42
      any: [text another woman, text another man, text another girl, text another guy, message another woman,
        message another man, message another girl, message another guy, text other women, text other men,
        text other girls, text other guys, message other women, message other men, message other girls,
        message other guys, <kin> 's affair]
    - value: anger 0.26, disgust 0.1, valence -0.28
      any: [chuck * rubbish, throw * into <my> garden, throw * into <my> yard, have attitude, trample <my>]
    - value: anger 0.12, valence -0.1
      any: [dawdle]
      verb: [barge, loiter, dither, hoard]
  household-mishaps:
    doc: Things that fail or come down in the house.
    is: [misfortune]
    entries:
    - value: anger 0.26, sadness 0.08, fear 0.06, valence -0.3
      any: [<appliance> break down, <utility> cut out]
    - value: shame 0.2, anger 0.18, sadness 0.12, valence -0.3
      any: [<utility> * cut off, <utility> * disconnected, <utility> * shut off]
    - value: fear 0.24, surprise 0.18, valence -0.28
      any: [ceiling * collapse, ceiling * fall, roof * collapse, smell of gas, smell of smoke, smell of burning,
        catch light, catch alight]
    - value: anger 0.18, sadness 0.08, valence -0.18
      any: [lose <my> charger, lose <my> glasses, lose <my> headphones, battery * die]
    - value: anger 0.22, sadness 0.16, valence -0.28
      any: [<my> <belonging> * break, <my> <belonging> * stop working, <my> <belonging> * go missing,
        <my> <road-vehicle> * break down, lose <my> <belonging>]
    - value: anger 0.3, fear 0.14, sadness 0.12, valence -0.36
      any: [<my> account * hacked, <my> card * cloned]
  home-comforts:
    doc: Making a home and being at ease in it.
    is: [pleasure]
    entries:
    - value: joy 0.26, valence 0.3
      any: [<my> own place, <my> own flat, <my> own room, <my> own house, <my> own home, <my> own garden, <my> own shop,
        lazy morning, lazy sunday, find * flat, find * apartment]
    - value: joy 0.12, valence 0.14
      any: [home-grown, allotment, knitting, crochet, redecorate, renovation]
      verb: [bake]
