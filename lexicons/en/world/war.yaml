# War, terrorism and atrocity.
classes:
  warfare:
    doc: War and acts of war.
    is: [aggression, danger]
    entries:
    - value: fear 0.35, sadness 0.25, anger 0.18, disgust 0.08, valence -0.6
      any: [war zone, warzone, act of war, declare war, hostilities]
    - value: fear 0.24, sadness 0.14, anger 0.14, disgust 0.06, valence -0.5
      any: [war, warfare, wartime, world war, civil war]
    - value: fear 0.4, sadness 0.25, anger 0.25, disgust 0.1, surprise 0.1, valence -0.68
      any: [bombing, bombardment, airstrike, air strike, air raid, shelling of, heavy shelling, drone strike,
        missile strike, firebomb, carpet bombing, strafe]
    - value: fear 0.32, anger 0.22, sadness 0.12, surprise 0.08, valence -0.5
      any: [invade, invasion, invader, incursion, besiege, onslaught, blitzkrieg, insurgency, insurrection]
    - value: fear 0.26, anger 0.14, disgust 0.1, valence -0.36
      any: [siege, friendly fire, under fire, crossfire, bombard]
    - value: fear 0.3, sadness 0.15, anger 0.12, surprise 0.08, valence -0.48
      any: [firefight, gun battle, gunfight, under attack, open fire]
    - value: fear 0.16, anger 0.1, sadness 0.08, valence -0.25
      any: [battle, combat, skirmish, battlefield, battleground, fray, sortie, counterattack, counteroffensive,
        blockade, trench warfare]
    - value: anger 0.22, fear 0.2, disgust 0.1, valence -0.4
      any: [enemy, foe, warlord, warmonger, warmongering, aggressor, mercenary, marauder, raider]
    - value: fear 0.18, anger 0.14, valence -0.28
      any: [insurgent, guerrilla, guerilla, militia, militiaman, paramilitary, militant, mutiny, mutineer, combatant]
    - value: fear 0.48, sadness 0.35, anger 0.15, surprise 0.1, valence -0.75
      is: [disaster]
      any: [nuclear war, nuclear attack, nuclear holocaust, nuclear winter, chemical warfare, germ warfare,
        biological warfare]
    - value: fear 0.32, sadness 0.22, anger 0.16, valence -0.52
      any: [armed conflict, holy war, proxy war, cold war, guerrilla warfare, military strike, preemptive strike,
        ground offensive, rocket attack, missile attack, mortar fire, artillery fire, cannonade, fusillade, go to war,
        wage war, war break out]
    - value: fear 0.14, anger 0.1, valence -0.2
      any: [warring, war cry, battle cry, call to arms, take up arms, militarism, militarise, militarize, jingoism,
        bellicose, warlike, conquest, dogfight, "no man's land"]
  armed-forces:
    doc: The military as a topic.
    is: [association]
    entries:
    - value: fear 0.07, sadness 0.03, valence -0.06
      any: [army, troop, soldier, military, battalion, regiment, platoon, infantry, garrison, brigade, cavalry,
        armed forces]
    - value: fear 0.13, sadness 0.07, valence -0.16
      any: [conscript, conscription, front line, frontline, bunker, curfew, mobilisation, mobilization, war game]
    - value: sadness 0.18, fear 0.1, valence -0.3
      any: [surrender, capitulate, capitulation, deserter, desertion]
    - value: sadness 0.48, fear 0.2, valence -0.62
      is: [misfortune, victim]
      any: [killed in action, missing in action, fallen soldier, war dead, war widow, war grave, shell shock,
        cannon fodder]
  terrorism:
    doc: Terrorism and its agents.
    is: [wrongdoing, aggression, danger]
    entries:
    - value: fear 0.5, anger 0.35, sadness 0.25, disgust 0.25, surprise 0.08, valence -0.8
      any: [terrorism, terrorist, terror attack, terrorist attack, suicide bomber, suicide bombing, suicide attack,
        car bomb, bioterrorism]
    - value: fear 0.45, anger 0.25, sadness 0.15, surprise 0.15, disgust 0.1, valence -0.68
      any: [hijack, hijacker, hijacking, bomb threat, bomb scare, bomber, terror plot, terror cell, take * hostage]
    - value: fear 0.28, anger 0.28, disgust 0.22, valence -0.52
      any: [extremist, extremism, fanaticism, radicalise, radicalize, radicalisation, radicalization, zealot, saboteur]
    - value: fear 0.48, anger 0.28, sadness 0.18, surprise 0.12, valence -0.7
      any: [suicide vest, letter bomb, mail bomb, truck bomb, roadside bomb, sleeper cell, hostage crisis,
        hostage situation, terror threat, hit list]
  atrocity:
    doc: Mass killing and crimes of war.
    is: [wrongdoing, harm, aggression]
    entries:
    - value: sadness 0.52, anger 0.45, disgust 0.45, fear 0.42, surprise 0.1, valence -0.9
      any: [massacre, genocide, genocidal, atrocity, ethnic cleansing, war crime, crime against humanity, mass murder,
        pogrom, holocaust]
    - value: sadness 0.45, fear 0.42, disgust 0.38, anger 0.32, surprise 0.08, valence -0.82
      any: [slaughter, bloodbath, bloodshed, carnage, butchery, mass grave, killing spree, bloodletting, death squad]
    - value: sadness 0.45, disgust 0.4, fear 0.35, anger 0.35, valence -0.85
      any: [concentration camp, death camp, gas chamber, gulag, labour camp, labor camp, war criminal, child soldier,
        human shield]
    - value: anger 0.35, fear 0.28, sadness 0.25, disgust 0.22, valence -0.65
      any: [pillage, plunder, ransack, raze, despoil, scorched earth, lay waste]
    - value: fear 0.3, sadness 0.22, anger 0.15, valence -0.55
      any: [annihilate, annihilation, exterminate, extermination, obliterate, decimate, wipe out]
