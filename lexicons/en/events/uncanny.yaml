# The setting, sights and sounds of a frightening or eerie story.
classes:
  eerie-settings:
    doc: Places and hours in which frightening stories are set.
    is: [association]
    entries:
    - value: fear 0.11, surprise 0.06, valence 0
      any: [basement, attic]
    - value: fear 0.14, surprise 0.07, valence -0.08
      any: [crawl space, crawlspace, trapdoor, trap door, mineshaft, peephole, keyhole, backwoods, empty room,
        dark room, dark corner, dark hallway, dark corridor]
    - value: fear 0.09, surprise 0.05, valence 0
      any: [hallway, closet, corridor, stairwell, doorway, doorknob, door handle, rafter, floorboard, flashlight,
        headlight, thicket, undergrowth, tree line, treeline, rearview mirror, rear view mirror]
    - value: fear 0.06, surprise 0.04, valence 0
      any: [mirror, bushes, staircase, curtain, porch, driveway, upstairs, downstairs]
    - value: fear 0.1, surprise 0.09, valence 0
      any: [one night, that night, late one night, in the night, during the night, bedroom door, bedroom window]
    - value: fear 0.2, surprise 0.1, valence -0.2
      any: [dead of the night, witching hour, foot of <possessive> bed, foot of the bed, end of <possessive> bed,
        under <possessive> bed, under the bed, outside <possessive> window, corner of the room,
        corner of <possessive> room, alone in the house, no cell service, off the trail, no one around, nobody around,
        no one else around, nobody else around, not a single soul]
  eerie-sounds:
    doc: Sounds with no visible source, and sudden silence.
    is: [association]
    entries:
    - value: fear 0.2, surprise 0.14, valence -0.12
      any: [hear * sound, loud thud, loud knock, loud boom, hear * knock, hear * thud, hear * scratching,
        hear * breathing, hear * whisper, twig snap, branch snap, glass shatter, guttural, rasping, raspy voice,
        muffled voice, deathly quiet, line go dead, phone go dead, clank, rattle of chains]
    - value: fear 0.12, surprise 0.09, valence -0.07
      any: [rustling, tapping, scraping, high-pitched, grunt, gurgle, footfall, footprint, skitter, go quiet, low voice,
        start barking]
    - value: fear 0.06, surprise 0.05, valence 0
      any: [echo, murmur, crackle, clatter, hush, hushed, doorbell]
      verb: [bark]
  eerie-sights:
    doc: Half-seen shapes and things that move by themselves.
    is: [association]
    entries:
    - value: fear 0.24, surprise 0.2, valence -0.14
      any: [shadow figure, shadow people, shadow person, dark shape, black shape, figure stand, see * figure,
        see * shadow, see * silhouette, pair of eyes, red eyes, yellow eyes, glowing * eyes, eyes * glow, pale face,
        humanoid, contorted, eyeless, someone standing, somebody standing, something standing, light * flicker,
        door * open by itself, move by itself, open by itself, turn on by itself, move on its own, open on its own,
        exorcist]
    - value: fear 0.14, surprise 0.13, valence -0.08
      any: [something move, something touch, something brush, something grab, something hit, something pull,
        something behind, something outside, hover, orb, unblinking, expressionless, ski mask, mannequin, unseen,
        flash of light, bright light, blinding light, ball of light, bright flash, white flash, stare back,
        stare right at, stare straight at, look right at, look straight at, watch <me-or-us> sleep,
        right behind <me-or-us>, from behind, nearer and nearer, closer and closer, louder and louder, trance]
    - value: fear 0.08, surprise 0.07, valence 0
      any: [behind <me-or-us>, toward <me-or-us>, towards <me-or-us>, come closer, get closer, draw nearer, creature,
        blur, stand still, perfectly still, in the distance]
  unease-told:
    doc: A teller's sense that something is wrong.
    is: [danger]
    entries:
    - value: fear 0.34, surprise 0.1, valence -0.34
      any: [feel watched, feel eyes on, sense * presence, eerie feeling, something be not right, something seem off,
        something seem wrong, something be very wrong, something be terribly wrong, something be seriously wrong,
        all hell break loose, hell break loose, "couldn't shake the feeling", "can't shake the feeling",
        brace for impact, brace for the worst, face to face with death]
    - value: fear 0.3, sadness 0.2, valence -0.38
      any: [go insane, lose <possessive> sanity]
  unease-hints:
    doc: Wording that often goes with unease.
    is: [association]
    entries:
    - value: fear 0.22, surprise 0.14, valence -0.13
      any: [gut feeling, feel off, seem off, something be different, what is wrong with <me-or-us>, "who's there",
        who is there, who goes there, what was that, is anyone there, is anybody there]
    - value: fear 0.22, sadness 0.08, valence -0.25
      any: [in over <possessive> head, no escape, no turning back, point of no return, hang by a thread, life or death,
        life and death, rack <possessive> brain, keep <reflexive> calm, try to stay calm, try to calm down,
        try to remain calm, pray to god]
    - value: fear 0.16, sadness 0.06, valence -0.18
      any: [relive]
  struggle-told:
    doc: Running, hiding and being held.
    is: [danger]
    entries:
    - value: fear 0.3, surprise 0.08, valence -0.3
      any: [run like hell, flee for * life, turn tail, hightail, get the heck out, bar the door, bolt the door,
        hide under the bed, hide in the closet, dial 911, dial 999, call an ambulance, yell for help,
        hand over <possessive> mouth, "couldn't get out", "couldn't get away", neither move nor speak,
        not dare to breathe, hot on <possessive> heels, close in on, come after <me-or-us>, lunge at, come straight at,
        come right at, pull out a knife, pull out a gun, gun to <possessive> head, knife to <possessive> throat,
        around <possessive> throat, hold <me-or-us> under]
  struggle-hints:
    doc: Movements and things that often go with a struggle or a flight.
    is: [association]
    entries:
    - value: fear 0.16, surprise 0.05, valence -0.16
      any: [run outside, run inside, run upstairs, run downstairs, run home, start running, rush outside,
        as fast as <i> could, as fast as he could, as fast as she could, as fast as they could, speed off, speed away,
        back up slowly, edge away, stumble back, stagger back, jump back, grapple, claw at, cling to, huddle,
        hold on tight, grip * tighten, tighten <possessive> grip, try to get up, try to get out, try to stand,
        wriggle free, pull free, under the covers, blindfold, gagged, police * arrive, cop * show up]
    - value: fear 0.09, valence 0
      verb: [grip, dangle, tug]
      any: [sprint, locked, crowbar]
  mishaps-told:
    doc: Falls, collisions and narrow escapes.
    is: [association]
    entries:
    - value: fear 0.26, surprise 0.14, sadness 0.1, valence -0.3
      any: [send * flying, come crashing down, go crashing, smash through, career off, into a ditch, screech to a halt,
        tires screech, tyres screech, airbag, lose <possessive> footing, lose <possessive> balance, hit the ground,
        hit the pavement, hit the concrete, fall backwards, fall down the stairs, fall off * ladder, fall out of * tree,
        face first, headfirst, head first, flat on <possessive> back, catch on fire, inches from, within inches,
        by a hair, lucky to be alive]
    - value: fear 0.12, surprise 0.07, valence -0.07
      any: [full speed, slow motion, underwater, shard, jagged, rip through, tear through]
