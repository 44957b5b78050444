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
        grandma, grandpa, aunt, uncle, cousin, neighbour, neighbor, colleague, boss, manager, teacher, student,
        customer, client, agent, staff, driver, doctor, nurse, fan, guest, tenant, landlord, crowd, audience, team,
        player, user, passenger, worker, resident, voter, visitor, reader, roommate, classmate, coworker, baby, king,
        queen]
    - any: [anybody, mummy, mommy, daddy, mama, papa, sibling, granny, grandad, granddad, grandparent, nan, gran, niece,
        nephew, grandson, granddaughter, grandchild, spouse, fiance, fiancee, stepmother, stepfather, stepdad, stepmum,
        stepmom, stepson, stepdaughter, toddler, teenager, youngster, lad, bloke, gentleman, acquaintance, housemate,
        flatmate, teammate, schoolmate, workmate, pupil, schoolboy, schoolgirl, lecturer, professor, tutor, headmaster,
        headmistress, examiner, supervisor, employer, employee, landlady, waiter, waitress, barman, bartender, cashier,
        clerk, receptionist, shopkeeper, salesman, plumber, contractor, policeman, inspector, politician, priest,
        preacher, tourist, pedestrian, cyclist, motorist, passerby, pensioner, servant, maid, babysitter]
    - noun: [relative, mate, companion, ex, adult, teen, assistant, officer, official, owner, conductor, mechanic,
        builder, seller, director, minister, leader, referee, member, coach, crew, captain, pilot, sailor, soldier,
        farmer, villager, patient, author, writer, artist, singer, actor, chef, lawyer, judge, jury, mayor, president,
        scientist, engineer, investor, shareholder, buyer, shopper, commuter, traveller, traveler, viewer, listener,
        supporter, volunteer, citizen, public, committee, host, bride, groom, widow, twin, couple, prince, princess]
  kin:
    entries:
    - any: [mama, papa, nana, auntie, aunty, stepmother, stepfather, stepdad, stepmum, stepmom, stepson, stepdaughter,
        godmother, godfather, toddler, hubby]
  animal:
    doc: A beast that people keep or meet. It carries no feeling.
    entries:
    - noun: [animal, donkey, mule, cow, calf, bull, sheep, lamb, goat, pig, hen, bird, pigeon, duck, goose, deer, fox,
        squirrel, hedgehog, monkey, elephant, frog, tortoise, turtle, pup, kitty]
  pet:
    is: [animal]
  audience:
    doc: People before whom one can lose face.
    entries:
    - any: [everyone, everybody, audience, crowd, classmate, congregation, guest, onlooker, spectator, bystander]
  gathering:
    doc: A place or an occasion where one is seen by many.
    entries:
    - noun: [class, classroom, lecture, lesson, meeting, assembly, church, stage, reception, ceremony, presentation,
        speech, recital, rehearsal, gym, supermarket, canteen, checkout, microphone, blackboard]
  vehicle:
    doc: A means of travel.
    entries:
    - noun: [car, bus, truck, lorry, van, taxi, motorbike, motorcycle, scooter, bicycle, bike, boat, canoe, ferry,
        plane, aeroplane, airplane, aircraft, tractor, vehicle, elevator]
  exposed-place:
    doc: A place where a slip or a meeting can be dangerous.
    entries:
    - noun: [road, motorway, highway, freeway, lane, junction, bend, bridge, ladder, roof, cliff, ledge, slope,
        mountain, river, lake, sea, ocean, ice, forest, woods, bush, path, alley, flight]
  night-time:
    doc: The dark hours.
    entries:
    - noun: [night, midnight, dusk, nightfall, dark]
  perceiving:
    doc: Its subject witnesses its object or complement, or learns of it.
    entries:
    - verb: [see, watch, witness, notice, observe, overhear]
  taking:
    doc: Its subject takes, uses up or looks into its object, which needs the owner's leave.
    entries:
    - verb: [take, use, eat, drink, spend, read, sell, borrow, copy, keep, wear, throw, delete, remove, hide,
        pocket, search, move, cut]
  needs-a-victim:
    doc: A loud or rough act that is a wrong only when somebody is on the receiving end.
    entries:
    - verb: [yell, shout, scream, curse, cuss, complain, fight, battle, grab, push, shove, drag, slam, bang, hit, kick,
        beat, strike, punch, stomp, throw, shoot]
  departing:
    doc: Its subject goes away.
    entries:
    - verb: [leave, depart, emigrate]
  gaining:
    doc: Its subject comes to have its object, or brings it to an end.
    entries:
    - verb: [get, receive, obtain, buy, earn, finish, complete]
  harmless:
    doc: Its subject has, meets, learns of or cares for its object, and does it no wrong.
    entries:
    - verb: [be, have, get, receive, meet, find, discover, learn, hear, know, feel, think, realise, realize, remember,
        lose, visit, love, like, want, need, become, help, thank, hug, marry, catch, hold, nurse, comfort, cuddle, kiss,
        greet, welcome, accompany, bury, mourn, miss, rescue, save, adopt, join, recognise, recognize]
  travelling:
    doc: Its subject is on the move out of doors.
    entries:
    - verb: [drive, ride, cycle, swim, climb, ski, walk, fly, cross, sail, hike]
  also-a-name:
    doc: A word with a feeling that is also a common name.
    entries:
    - any: [joy, hope, grace, faith, bliss, merry, harmony, charity, honor, honour, felicity, sunny, victor, rich,
        frank, earnest, rob, bob, mark, hunt, savage, grim, grimm, cross, hardy, noble, wise, swift, sharp, strong,
        gore, graves, burns, moody, stern, wolf, storm, angel, destiny, precious, pat, sue, dick, fanny, chuck, nick,
        trump, bright, wilder, slaughter, blessing, comfort, patience, prudence, liberty, justice, paradise, amber,
        jewel, melody, glory, serenity, summer, sterling, ace, champ, darling, best, good, love, lovelace, jolly, gay,
        rose, dawn, grant]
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
        boat, water, kettle, pot, soup, milk, wall, door, floor, roof, ceiling, table, chair, box, bag, cup, glass,
        rope, paint, shirt, dress, sky, tree, branch, rock, stone, river, road, bridge, building, machine, engine, pipe,
        wire, cable, price, temperature, cork, ladder, book, plate, vase, bottle, tyre, tire, sauce, cake]
  motion:
    doc: A verb of moving or placing, after which a place is meant literally.
    entries:
    - verb: [fly, jump, pass, drift, orbit, travel, walk, run, climb, drive, sail, float, roll, crawl, hang, place,
        park]
  light-verb:
    doc: Its subject is the doer of the noun that is its object.
    entries:
    - verb: [tell, make, do, commit, give, say, start, cause, spread, throw, pull, play, use, send, write]
  deed:
    doc: Something that a person says, writes or does, and answers for.
    entries:
    - noun: [thing, word, remark, comment, joke, answer, reply, question, letter, note, message, email, text,
        post, review, report, evaluation, statement, accusation, rumour, rumor, story, gesture, trick, prank, act,
        action, deed, behaviour, behavior, conduct, attitude, tone, manner, reaction, outburst, decision, choice]
    - any: [something]
  duty:
    doc: Something that one person owes to another, so that leaving it undone is a fault.
    entries:
    - verb: [visit, call, phone, ring, write, reply, answer, respond, help, tell, pay, repay, return, attend, study,
        invite, listen, apologise, apologize, thank, keep, finish, prepare, feed, support, defend, inform, ask, show,
        clean, share, spend, bother, turn up, show up, do, give, contact, deliver, refund, let, allow,
        text, email, warn, greet, congratulate, acknowledge, consult, notify, reimburse, revise, intervene, contribute]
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
    - verb: [feel, seem, look, sound, appear, become, get, grow, remain, stay, turn, be, have, experience, express,
        show, voice, hide, conceal, suffer, know, admit, confess, share, take, find, harbour, harbor, fill, overcome,
        seize]
  liking:
    doc: Says that the subject approves, so that its denial is disapproval and not sadness.
    entries:
    - verb: [like, love, appreciate, admire, approve, respect, agree, recommend, trust, fancy]
  feeling-bad:
    doc: After "feel", a word for an unnamed bad feeling.
    entries:
    - any: [bad, badly, terrible, awful, horrible, dreadful, rotten, lousy, wretched, crappy, shitty, sorry, feel bad,
        feel badly, feel so bad, feel really bad, feel very bad]
