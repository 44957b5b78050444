# Pronouns, and the few kinds of noun and verb that decide who did what.
classes:
  speaker:
    doc: The first person.
    entries:
    - any: [i, myself, ourselves]
  me:
    doc: The first person, as it fills a slot in a term.
    is: [speaker]
    entries:
    - any: [i, me, we, us, my, our]
  reflexive:
    doc: A reflexive pronoun.
    entries:
    - any: [myself, yourself, himself, herself, itself, oneself, ourselves, yourselves, themselves, themself, thyself]
  person:
    doc: A word for a human being. It carries no feeling.
    entries:
    - any: [i, me, we, us, you, he, him, she, her, they, them, who, someone, somebody, everyone, everybody, anyone,
        people, person, man, woman, boy, girl, child, kid, guy, lady, mother, father, mum, mom, dad, parent, brother,
        sister, son, daughter, wife, husband, partner, boyfriend, girlfriend, friend, family, grandmother, grandfather,
        grandma, grandpa, aunt, uncle, cousin, neighbour, neighbor, colleague, boss, manager, teacher, student, customer,
        client, agent, staff, driver, doctor, nurse, fan, guest, tenant, landlord, crowd, audience, team, player, user,
        passenger, worker, resident, voter, visitor, reader, roommate, classmate, coworker, baby, king, queen]
  also-a-name:
    doc: A word with a feeling that is also a common name.
    entries:
    - any: [joy, hope, grace, faith, bliss, merry, harmony, charity, honor, honour, felicity, sunny, victor, rich, frank,
        earnest, rob, bob, mark, hunt, savage, grim, grimm, cross, hardy, noble, wise, swift, sharp, strong, gore, graves,
        burns, moody, stern, wolf, storm, angel, destiny, precious, pat, sue, dick, fanny, chuck, nick, trump, bright,
        wilder, slaughter, blessing, comfort, patience, prudence, liberty, justice, paradise, amber, jewel, melody, glory,
        serenity, summer, sterling, ace, champ, darling, best, good, love, lovelace, jolly, gay, rose, dawn, grant]
  machine:
    doc: A device or a thing in a computer. Violence to it is a technical term.
    entries:
    - noun: [process, thread, job, task, server, app, application, program, script, command, query, session, connection,
        container, daemon, service, instance, window, tab, signal, function, object, node, pod, transaction, terminal,
        shell, socket, loop, cache, variable, exception, build, branch, engine, motor, light, switch, battery, phone,
        laptop, computer, printer, device, router, pixel, link, screen, pid, kernel, browser, player]
  inanimate:
    doc: A thing that cannot feel, so that an idiom of feeling is literal with it.
    entries:
    - noun: [rocket, spacecraft, satellite, probe, plane, aircraft, ball, balloon, kite, cloud, car, truck, train, ship,
        boat, water, kettle, pot, soup, milk, wall, door, floor, roof, ceiling, table, chair, box, bag, cup, glass, rope,
        paint, shirt, dress, sky, tree, branch, rock, stone, river, road, bridge, building, machine, engine, pipe, wire,
        cable, price, temperature, cork, ladder, book, plate, vase, bottle, tyre, tire, sauce, cake]
  motion:
    doc: A verb of moving or placing, after which a place is meant literally.
    entries:
    - verb: [fly, jump, pass, drift, orbit, travel, walk, run, climb, drive, sail, float, roll, crawl, hang, place, park]
  light-verb:
    doc: Its subject is the doer of the noun that is its object.
    entries:
    - verb: [tell, make, do, commit, give, say, start, cause, spread, throw, pull, play, use, send, write]
  duty:
    doc: Something that one person owes to another, so that leaving it undone is a fault.
    entries:
    - verb: [visit, call, phone, ring, write, reply, answer, respond, help, tell, pay, repay, return, attend, study,
        invite, listen, apologise, apologize, thank, keep, finish, prepare, feed, support, defend, inform, ask, show,
        clean, share, spend, bother, turn up, show up, do, give, contact, deliver, refund, let, allow]
  obtaining:
    doc: Something that people try for, so that not managing it is a letdown.
    entries:
    - verb: [get, receive, find, make, reach, afford, see, come, arrive, work, sleep, go, manage]
  causing:
    doc: Its subject brings about the feeling in its complement or object.
    entries:
    - verb: [make, leave, drive, get, render, keep, send, turn, cause, bring, give, fill, provoke, arouse, spark, stir,
        inspire, evoke, create, trigger, prompt, generate, instil, instill, strike, put]
  experiencing:
    doc: Its subject has the feeling in its complement or object.
    entries:
    - verb: [feel, seem, look, sound, appear, become, get, grow, remain, stay, turn, be, have, experience, express, show,
        voice, hide, conceal, suffer, know, admit, confess, share, take, find, harbour, harbor, fill, overcome, seize]
  liking:
    doc: Says that the subject approves, so that its denial is disapproval and not sadness.
    entries:
    - verb: [like, love, appreciate, admire, approve, respect, agree, recommend, trust, fancy]
  feeling-bad:
    doc: After "feel", a word for an unnamed bad feeling.
    entries:
    - any: [bad, badly, terrible, awful, horrible, dreadful, rotten, lousy, wretched, crappy, shitty, sorry, feel bad,
        feel badly, feel so bad, feel really bad, feel very bad]
