# Weapons and their use.
classes:
  weapons:
    doc: Arms and explosives.
    is: [weapon, danger]
    entries:
    - value: fear 0.24, anger 0.1, sadness 0.08, surprise 0.06, valence -0.28
      any: [gun, weapon, firearm, pistol, revolver, shotgun, handgun, bullet, weaponry, switchblade]
      noun: [rifle]
    - value: fear 0.32, anger 0.12, sadness 0.08, valence -0.42
      any: [machine gun, assault rifle, assault weapon, submachine gun, loaded gun, live ammunition, flamethrower,
        deadly weapon, murder weapon]
    - value: fear 0.26, anger 0.14, disgust 0.1, valence -0.36
      any: [sniper, nuke, napalm]
    - value: fear 0.4, sadness 0.15, anger 0.15, surprise 0.12, valence -0.55
      any: [landmine, land mine, pipe bomb, booby trap, molotov cocktail, petrol bomb, explosive device]
    - value: fear 0.27, anger 0.12, sadness 0.1, surprise 0.12, valence -0.45
      any: [bomb, grenade, explosives, minefield, time bomb, shrapnel]
    - value: fear 0.27, anger 0.08, sadness 0.06, surprise 0.04, valence -0.34
      any: [missile, warhead, artillery, rocket launcher, bazooka, howitzer, detonator, munition, ballistic missile,
        arms race]
    - value: fear 0.18, anger 0.12, sadness 0.08, valence -0.26
      any: [dynamite, torpedo]
    - value: fear 0.48, anger 0.18, sadness 0.18, disgust 0.15, valence -0.68
      any: [nuclear weapon, nuclear bomb, atomic bomb, atom bomb, hydrogen bomb, dirty bomb, chemical weapon,
        biological weapon, bioweapon, nerve gas, nerve agent, mustard gas, sarin, weapon of mass destruction,
        cluster bomb]
    - value: fear 0.24, anger 0.16, sadness 0.08, valence -0.38
      any: [tear gas, teargas, pepper spray, rubber bullet, water cannon, taser, stun gun, truncheon, brass knuckles]
    - value: fear 0.11, valence -0.1
      is: [association]
      any: [spear, bayonet, cannon, crossbow, ammunition, ammo, gunpowder, warship, warplane, gunship, fighter jet,
        nuclear, armed, armoured, armored, musket]
    - value: fear 0.12, valence -0.12
      is: [association]
      any: [sabre, saber, cutlass, rapier, scimitar, harpoon, battle axe, battering ram, blunderbuss, carbine, armoury,
        armory, gunboat, plutonium, uranium, bulletproof vest, gas mask, fallout shelter, bomb shelter]
  weapon-use:
    doc: Firing and threatening with weapons.
    is: [aggression, danger]
    entries:
    - value: fear 0.52, surprise 0.18, anger 0.15, sadness 0.1, valence -0.65
      any: [gunfire, gunshot, shots fired, stray bullet, detonate, detonation]
    - value: fear 0.22, surprise 0.1, valence -0.2
      any: [shootout]
      noun: [shoot-out]
    - value: fear 0.65, anger 0.25, surprise 0.15, valence -0.75
      any: [gunpoint, knifepoint, point * gun, pull a gun, pull a knife, draw a knife, active shooter, armed robbery,
        armed robber]
    - value: fear 0.28, anger 0.14, valence -0.35
      any: [weaponise, weaponize]
