# What the reader of a headline feels at words of killing, terror and war. The values are model-labelled.
classes:
  news-killing:
    doc: Deliberate killing.
    is: [harm, aggression, wrongdoing]
    entries:
    - value: sadness 0.62, fear 0.42, anger 0.28, disgust 0.14, surprise 0.12, valence -0.75
      any: [kill, killing, slay, slain, gun down, shoot dead, shot dead]
    - value: sadness 0.58, fear 0.45, anger 0.45, disgust 0.32, surprise 0.14, valence -0.8
      any: [murder, homicide, slaying, assassinate, assassination, manslaughter, murder-suicide]
    - value: sadness 0.7, fear 0.55, anger 0.55, disgust 0.45, surprise 0.14, valence -0.9
      any: [massacre, genocide, slaughter, bloodbath, carnage, atrocity, ethnic cleansing, war crime, mass shooting,
        school shooting, mass grave, bloodshed, death squad, killing spree, holocaust]
    - value: disgust 0.58, sadness 0.55, fear 0.52, anger 0.48, surprise 0.2, valence -0.86
      any: [behead, beheading, decapitate, dismember, mutilate, lynch, lynching, burn alive, torture]
    - value: fear 0.48, anger 0.4, sadness 0.35, disgust 0.28, surprise 0.12, valence -0.68
      any: [killer, murderer, serial killer, gunman, gunmen, shooter, assassin, sniper, hitman, attacker]
    - value: sadness 0.4, fear 0.32, disgust 0.28, anger 0.25, surprise 0.1, valence -0.58
      any: [execute, execution, hanged, death penalty, death sentence, death row, gallows, lethal injection,
        firing squad]
      noun: [hanging]
    - value: sadness 0.62, fear 0.42, anger 0.3, disgust 0.15, surprise 0.12, valence -0.76
      any: [mow down, beat to death, stab to death, shoot to death, burn to death, hack to death, crush to death,
        stone to death, fatally shot, fatal shooting, deadly attack, friendly fire, drive by shooting, put to death]
    - value: sadness 0.66, anger 0.52, disgust 0.46, fear 0.42, surprise 0.22, valence -0.88
      any: [infanticide, honor killing, honour killing, child killer, double murder, triple murder, mass murder,
        mass killing, murder spree, shooting spree, shooting rampage, bury alive, pogrom, exterminate, extermination,
        crimes against humanity, crime against humanity, death camp, concentration camp, gas chamber, human sacrifice]
    - value: fear 0.44, sadness 0.42, anger 0.4, disgust 0.3, surprise 0.14, valence -0.7
      any: [murderous, executioner, strangler, contract killing, murder plot, attempted murder, death threat, hit list,
        threaten to kill, plot to kill, war criminal, mass murderer, bloodthirsty, active shooter]
    - value: disgust 0.55, sadness 0.46, fear 0.42, anger 0.3, surprise 0.28, valence -0.78
      any: [severed, headless, decapitation, mutilation, dismembered, body part, disembowel, charred, decomposing,
        decomposed, skinned, cannibalism]
    - value: sadness 0.6, fear 0.44, anger 0.42, disgust 0.32, surprise 0.14, valence -0.8
      any: [murdered, assassinated, massacred, slaughtered, executed, tortured, lynched]
  news-death:
    doc: Death and mourning.
    is: [misfortune, victim]
    entries:
    - value: sadness 0.68, fear 0.32, surprise 0.12, anger 0.1, disgust 0.06, valence -0.74
      any: [dead, die, death, dying, perish, fatality, found dead]
    - value: sadness 0.68, fear 0.45, anger 0.15, surprise 0.12, disgust 0.08, valence -0.78
      any: [death toll, casualty, claim * life, feared dead, drown, drowning]
    - value: sadness 0.52, fear 0.5, anger 0.14, surprise 0.12, disgust 0.08, valence -0.7
      is: [danger]
      any: [deadly, fatal, fatally, lethal, deadliest]
    - value: sadness 0.62, fear 0.25, surprise 0.18, disgust 0.14, anger 0.12, valence -0.72
      any: [suicide, overdose, kill <reflexive>, kill self, stillborn]
    - value: sadness 0.68, fear 0.08, surprise 0.05, valence -0.58
      any: [mourner, funeral, pass away, obituary]
    - value: sadness 0.66, fear 0.28, surprise 0.14, anger 0.08, valence -0.74
      any: [tragedy, tragic]
    - value: sadness 0.45, fear 0.32, disgust 0.25, surprise 0.16, anger 0.12, valence -0.58
      any: [bodies, corpse, body found, human remains, morgue, autopsy]
    - value: sadness 0.36, fear 0.1, valence -0.32
      any: [bury, burial, coffin, cemetery, widow, orphan, vigil, memorial, toll, hospice, euthanasia]
      noun: [grave]
    - value: sadness 0.46, fear 0.24, anger 0.18, disgust 0.08, surprise 0.05, valence -0.52
      any: [victim, plight, ordeal]
    - value: sadness 0.2, joy 0.12, valence 0.04
      any: [remember, commemorate, farewell, goodbye, legacy, remembrance]
    - value: sadness 0.1, surprise 0.1, fear 0.08, valence -0.08
      any: [body, fate]
      noun: [remains]
    - value: sadness 0.68, fear 0.3, surprise 0.12, anger 0.1, disgust 0.05, valence -0.72
      any: [loss of life, lose * life, life lost, dead body, pronounced dead, presumed dead, confirmed dead, left dead,
        body count, toll rise, toll climb, toll mount, starve to death, freeze to death, fall to death, plunge to death,
        no survivors, succumb, electrocute, electrocution, suffocate, asphyxiate, mortality]
    - value: sadness 0.66, surprise 0.14, fear 0.06, anger 0.02, valence -0.56
      any: [dies at, dies aged, die aged, lay to rest, laid to rest, last respects, deceased, demise, deathbed, eulogy,
        condolence, in memoriam, memorial service, lose * battle with, posthumous, widowed, orphaned, last rites]
    - value: sadness 0.34, fear 0.16, surprise 0.14, disgust 0.08, anger 0.06, valence -0.32
      any: [coroner, exhume, exhumation, graveyard, tombstone, gravestone, cremate, cremation, casket, hearse, mortuary,
        postmortem, post mortem, ashes, martyr, assisted suicide, right to die, life support, euthanize, euthanise,
        put to sleep, death certificate]
    - value: sadness 0.4, fear 0.1, anger 0.06, surprise 0.06, joy 0.04, disgust 0.02, valence -0.3
      any: [orphanage, widower, loved one, moment of silence, candlelight vigil, wreath, half mast, half staff, fallen,
        final hours, last words, last days, final journey]
    - value: sadness 0.46, fear 0.24, anger 0.14, disgust 0.08, surprise 0.06, valence -0.5
      any: [stricken, scarred, hardest hit, worst hit]
  news-terror:
    doc: Bombs, terror and attacks.
    is: [aggression, danger]
    entries:
    - value: fear 0.58, sadness 0.45, anger 0.38, disgust 0.18, surprise 0.14, valence -0.76
      is: [harm]
      any: [bomb, bombing, bomber, blast, grenade, airstrike, air strike, air raid, shelling, bombard, explosives,
        landmine]
    - value: fear 0.6, sadness 0.58, anger 0.5, disgust 0.3, surprise 0.14, valence -0.86
      any: [suicide bomber, suicide bombing, suicide bomb, suicide attack, car bomb, truck bomb, roadside bomb,
        terror attack, terrorist attack]
    - value: fear 0.58, anger 0.38, sadness 0.3, disgust 0.22, surprise 0.08, valence -0.68
      any: [terrorism, terrorist, terrorize, terrorise]
    - value: fear 0.44, anger 0.32, sadness 0.3, disgust 0.12, surprise 0.12, valence -0.58
      is: [harm]
      any: [attack, ambush, onslaught, rampage, assault]
    - value: fear 0.5, sadness 0.45, anger 0.34, disgust 0.16, surprise 0.15, valence -0.7
      is: [harm]
      any: [shooting, shoot, gunfire, gunshot, shootout, open fire, stab, stabbing, strangle, gunpoint, gunfight,
        gun battle, maul]
    - value: fear 0.3, sadness 0.28, anger 0.18, surprise 0.1, disgust 0.06, valence -0.4
      any: [shot]
    - value: fear 0.44, sadness 0.36, anger 0.34, disgust 0.2, surprise 0.06, valence -0.64
      any: [violence, violent, bloody, brutal, brutality, savage, beaten]
      noun: [beating]
    - value: fear 0.52, sadness 0.42, anger 0.36, disgust 0.16, surprise 0.14, valence -0.7
      is: [wrongdoing]
      any: [kidnap, kidnapping, kidnapper, abduct, abduction, hostage, hijack, hijacker, hijacking, captive, captor,
        ransom]
    - value: fear 0.34, anger 0.26, sadness 0.16, disgust 0.1, surprise 0.05, valence -0.44
      any: [militant, insurgent, insurgency, extremist, extremism, guerrilla, militia, warlord, gang, mob, mafia,
        cartel, thug]
    - value: fear 0.3, surprise 0.16, anger 0.14, sadness 0.08, disgust 0.08, valence -0.34
      any: [plot, conspiracy, sabotage, cyberattack, infiltrate]
    - value: fear 0.58, sadness 0.48, anger 0.38, disgust 0.2, surprise 0.12, valence -0.76
      any: [bomb attack, bomb blast, bomb plot, terror plot, terror cell, terror threat, terror alert, bomb threat,
        rocket attack, mortar attack, missile strike, missile attack, drone strike, grenade attack, gun attack,
        knife attack, acid attack, gas attack, chemical attack, firebomb, pipe bomb, letter bomb, cluster bomb,
        booby trap, ied, bombardment, suicide blast, twin blasts, bioterror, bioterrorism, land mine, under attack,
        hostage taker, take hostage, held hostage, at gunpoint, at knifepoint]
    - value: fear 0.46, anger 0.34, sadness 0.26, disgust 0.2, surprise 0.08, valence -0.56
      any: [jihad, jihadist, jihadi, holy war, fanaticism, radicalize, radicalise, radicalization, paramilitary,
        mercenary, militiaman, militiamen, militancy, terror suspect, terror group, sleeper cell, death cult, assailant,
        sectarian, sectarian violence, gang violence, gun violence, bandit, gangster, mobster, gangland, drug lord,
        kingpin, drug war, turf war, vigilante, hooligan, hooliganism, skinhead]
    - value: fear 0.38, sadness 0.38, anger 0.36, disgust 0.24, surprise 0.14, valence -0.62
      any: [beat up, bludgeon, pummel, batter to death, manhandle, pistol whip, flog, flogging, stoning, set on fire,
        set ablaze, set alight, set fire, brutalize, brutalise, brutally, savagely, barbarism, knifed, slashing,
        mugging, mugger, mugged, home invasion, police brutality, bloodied]
    - value: fear 0.42, surprise 0.24, anger 0.1, sadness 0.1, disgust 0.04, valence -0.34
      any: [bomb scare, suspicious package, security scare, security breach, security alert, high alert, red alert,
        false alarm, white powder, bomb squad, unexploded, intrusion]
    - value: anger 0.26, surprise 0.2, fear 0.16, disgust 0.12, sadness 0.12, valence -0.32
      any: [slap, shove, scuffle, melee, fracas, altercation, fistfight, headbutt, head butt, spit, pelt, hurl, tussle,
        punch up, catfight, manhandling]
    - value: fear 0.52, sadness 0.42, anger 0.36, disgust 0.16, surprise 0.14, valence -0.7
      is: [wrongdoing]
      any: [kidnapped, abducted, hijacked, abductor, abductee]
    - value: fear 0.48, sadness 0.44, anger 0.34, disgust 0.16, surprise 0.14, valence -0.66
      is: [harm]
      any: [bombed, stabbed, attacked, ambushed, strangled, assaulted, raided, besiege, gunned down]
    - value: fear 0.34, anger 0.26, sadness 0.18, disgust 0.12, surprise 0.1, valence -0.42
      any: [mastermind, plotter, saboteur, infiltrator, cross border, gunboat, arms smuggling, gunrunning,
        vow * revenge, vow * attack, claim * responsibility, beheaded]
  news-war:
    doc: War and armed forces.
    is: [aggression]
    entries:
    - value: fear 0.45, sadness 0.38, anger 0.28, disgust 0.14, surprise 0.05, valence -0.6
      is: [danger]
      any: [war, warfare, civil war, invade, invasion, siege]
    - value: fear 0.32, anger 0.3, sadness 0.24, disgust 0.08, surprise 0.06, valence -0.46
      any: [clash, fighting, conflict, hostilities, incursion, skirmish, strife]
      noun: [offensive]
    - value: fear 0.2, anger 0.2, sadness 0.12, surprise 0.05, disgust 0.04, valence -0.28
      any: [fight, battle, combat, enemy, foe, rebel, occupation, blockade]
    - value: fear 0.22, sadness 0.16, anger 0.12, disgust 0.04, surprise 0.04, valence -0.22
      any: [troop, soldier, army, military, marines, deploy, deployment, commando, warship, warplane]
      noun: [forces, tank]
    - value: fear 0.32, anger 0.18, sadness 0.14, surprise 0.14, disgust 0.06, valence -0.38
      any: [raid, coup, uprising, revolt, mutiny, martial law, curfew, lockdown, standoff, overthrow, rebellion]
    - value: fear 0.09, sadness 0.05, anger 0.04, surprise 0.04, valence -0.06
      any: [navy, air force, drone, patrol, border, security, guard, convoy, fighter, checkpoint, submarine, defense,
        defence]
    - value: fear 0.22, anger 0.18, sadness 0.12, surprise 0.08, valence -0.3
      any: [strike]
      verb: [target]
    - value: fear 0.46, sadness 0.38, anger 0.32, disgust 0.18, surprise 0.08, valence -0.62
      any: [go to war, declare war, world war, all out war, war zone, war torn, war dead, act of war, brink of war,
        battlefield, front line, frontline, crossfire, firefight, heavy fighting, ground offensive, military action,
        military strike, counterattack, reprisal, aggression, aggressor, warring, strafe, shelled, scorched earth,
        human shield, child soldier, prisoner of war, carpet bombing, blitz, quagmire, wartime]
    - value: fear 0.3, anger 0.24, sadness 0.2, disgust 0.12, surprise 0.08, valence -0.38
      any: [separatist, secessionist, insurrection, junta, putsch, annex, annexation, occupy, occupier, occupied,
        overrun, mobilize, mobilise, buildup, troop surge, more troops, reinforcements, conscript, conscription,
        gunship, fighter jet, battleship, aircraft carrier, war games, military drill, saber rattling, sabre rattling,
        warmonger, hawkish, stronghold, overflight, no fly zone, cold war, proxy war, shoot down, shot down,
        state of emergency, anarchy, lawless, lawlessness]
    - value: fear 0.16, sadness 0.14, anger 0.08, surprise 0.04, disgust 0.03, valence -0.16
      any: [battalion, brigade, regiment, platoon, infantry, garrison, barracks, outpost, bunker, trench, serviceman,
        servicemen, sergeant, colonel, commander, airman, naval, warrior, armored, armoured, airspace, civilian,
        deserter, awol, combatant, militarize, recruit, peacekeeper, peacekeeping, security forces, military base,
        helicopter, chopper]
    - value: joy 0.26, surprise 0.18, fear 0.08, sadness 0.08, anger 0.06, valence 0.22
      any: [troop withdrawal, withdraw * troop, pull * troop, bring * troop home, troop pullout, pullout, demobilize,
        lay down * arms, disarmament, armistice, decommission, prisoner swap, prisoner exchange, handover, hand over,
        exit strategy]
  news-weapons:
    doc: Weapons.
    is: [weapon, danger]
    entries:
    - value: fear 0.45, anger 0.18, sadness 0.12, disgust 0.1, surprise 0.1, valence -0.42
      any: [nuclear, nuke, atomic, missile, warhead, ballistic, uranium, plutonium, arms race]
    - value: fear 0.55, anger 0.26, sadness 0.18, disgust 0.16, surprise 0.14, valence -0.58
      any: [nuclear test, nuclear weapon, nuclear bomb, nuclear war, missile test, chemical weapon, dirty bomb, anthrax,
        nerve agent]
    - value: fear 0.34, anger 0.16, sadness 0.14, disgust 0.07, surprise 0.07, valence -0.36
      any: [gun, weapon, arms, armed, firearm, rifle, pistol, handgun, knife, machete, bullet, mortar, artillery,
        ammunition, explosive, tear gas, taser]
    - value: fear 0.2, surprise 0.1, anger 0.07, sadness 0.07, valence -0.16
      any: [rocket, reactor, enrichment]
    - value: fear 0.54, anger 0.26, sadness 0.18, disgust 0.16, surprise 0.12, valence -0.54
      any: [atomic bomb, atom bomb, hydrogen bomb, nuke test, nuclear arms, nuclear attack, nuclear threat,
        nuclear strike, nuclear program, nuclear programme, nuclear ambition, nuclear arsenal, nuclear crisis,
        nuclear standoff, ballistic missile, cruise missile, test fire, weapons of mass destruction, wmd,
        biological weapon, bioweapon, nerve gas, sarin, napalm, ricin, mustard gas, uranium enrichment, enrich uranium,
        weapons grade, proliferation]
    - value: fear 0.34, anger 0.18, sadness 0.14, disgust 0.09, surprise 0.08, valence -0.36
      any: [shotgun, revolver, machine gun, assault rifle, assault weapon, weaponry, munition, ammo, dynamite,
        detonator, torpedo, shrapnel, bomblet, bayonet, dagger, sword, stun gun, pepper spray, water cannon,
        rubber bullet, baton, arms deal, arms sale, arms dealer, weapons cache, gun toting, wield, brandish, projectile,
        centrifuge, molotov]
    - value: fear 0.22, surprise 0.1, anger 0.08, joy 0.06, sadness 0.06, disgust 0.04, valence -0.1
      any: [nuclear talks, nuclear plant, nuclear power, nuclear energy, missile defense, missile defence,
        missile shield, gun control, gun law, arms control]
    - value: joy 0.22, fear 0.18, surprise 0.18, anger 0.06, sadness 0.04, disgust 0.02, valence 0.14
      any: [nuclear deal, nuclear pact, nuclear accord, nuclear agreement, denuclearize, denuclearization, test ban,
        nonproliferation]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: fear 0.44, sadness 0.42, anger 0.4, disgust 0.3, surprise 0.14, valence -0.7
  any: [butchered, cold blooded]
- value: sadness 0.68, fear 0.08, surprise 0.05, valence -0.58
  any: [mourn, mourning, grieve, grieving, bereaved]
- value: sadness 0.66, fear 0.28, surprise 0.14, anger 0.08, valence -0.74
  any: [heartbreak, heartbreaking, heartbroken]
- value: sadness 0.46, fear 0.24, anger 0.18, disgust 0.08, surprise 0.05, valence -0.52
  any: [suffer, suffering, trauma, traumatic]
- value: sadness 0.2, joy 0.12, valence 0.04
  any: [tribute]
- value: sadness 0.66, surprise 0.14, fear 0.06, anger 0.02, valence -0.56
  any: [bereavement, grief stricken]
- value: sadness 0.34, fear 0.16, surprise 0.14, disgust 0.08, anger 0.06, valence -0.32
  any: [brain dead, suicidal]
- value: sadness 0.4, fear 0.1, anger 0.06, surprise 0.06, joy 0.04, disgust 0.02, valence -0.3
  any: [somber, sombre, poignant, bittersweet]
- value: sadness 0.46, fear 0.24, anger 0.14, disgust 0.08, surprise 0.06, valence -0.5
  any: [torment, agonize, agonise, anguished, distress, distraught, devastated, traumatize, traumatise, traumatized,
    helpless, grief, heartache, wretched, afflict, affliction]
- value: fear 0.58, anger 0.38, sadness 0.3, disgust 0.22, surprise 0.08, valence -0.68
  any: [terror]
- value: fear 0.44, sadness 0.36, anger 0.34, disgust 0.2, surprise 0.06, valence -0.64
  any: [vicious]
- value: fear 0.46, anger 0.34, sadness 0.26, disgust 0.2, surprise 0.08, valence -0.56
  any: [fanatic]
- value: fear 0.38, sadness 0.38, anger 0.36, disgust 0.24, surprise 0.14, valence -0.62
  any: [barbaric, ruthless, merciless, heinous, sadistic, road rage]
- value: fear 0.22, anger 0.18, sadness 0.12, surprise 0.08, valence -0.3
  verb: [pound]
- value: fear 0.3, anger 0.24, sadness 0.2, disgust 0.12, surprise 0.08, valence -0.38
  any: [belligerent, restive]
