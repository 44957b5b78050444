# Unsettling people, places and silences.
classes:
  unsettling-people:
    doc: Somebody comes too close or behaves in a threatening way.
    is: [danger]
    entries:
    - value: fear 0.28, anger 0.06, valence -0.3
      any: [man * follow <me-or-us>, men * follow <me-or-us>, guy * follow <me-or-us>, gang * follow <me-or-us>,
        block <my> way, block <my> path, run towards <me-or-us>, charge towards <me-or-us>, rush towards <me-or-us>,
        run at <me-or-us>, charge at <me-or-us>, keep staring at <me-or-us>, push <possessive> way in,
        force <possessive> way in, face * at the window, wave * knife, wave * gun, wave * bottle, shine * torch,
        shine * flashlight, bare * fangs, police * at * door, hold * knife to, hold * gun to, demand * wallet]
    - value: fear 0.18, valence -0.12
      any: [approach <me-or-us>, strange man, unknown man, unknown number, deep end, miss * step, ladder * slip,
        ladder * wobble, slippery rock]
    - value: fear 0.28, valence -0.26
      any: [alone with * stranger, alone with * man, stranger * approach, man * approach, hear * someone downstairs,
        noise downstairs, noise outside, noise * night, someone * knock, someone * outside, get caught in * storm,
        get caught in * blizzard, caught in * storm, caught in * thunderstorm, caught in * blizzard, walk * at night,
        drive * in * snow, drive * in * fog, drive * in * storm, drive * in * ice, <my> life at risk, aggressive dog,
        aggressive man, aggressive driver, off the lead, off the leash, off a lead, off a leash]
    - value: fear 0.12, valence -0.06
      any: [follow <me-or-us>]
    - value: fear 0.2, sadness 0.04, valence -0.18
      any: [<i> get lost]
  no-word:
    doc: Somebody cannot be reached or accounted for.
    is: [danger]
    entries:
    - value: fear 0.28, sadness 0.08, valence -0.26
      any: [no sign of him, no sign of her, no sign of them, sent to the front]
  doubtful-prospects:
    doc: Something that matters may go wrong.
    is: [danger, association]
    entries:
    - value: fear 0.2, sadness 0.05, valence -0.16
      any: [think <i> * lose, possibility of losing, risk of losing, think about the future, wait for news,
        first time driving, first time flying, on <my> own at night, get on * plane, travel alone, live alone,
        catch covid, get covid, close to * edge]
