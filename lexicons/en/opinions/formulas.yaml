# Social formulas: thanks, good wishes, apologies, sympathy and greetings.
classes:
  thanking-formulas:
    doc: Ways to give thanks.
    is: [formula, thanks]
    kind: gratitude
    entries:
    - value: joy 0.6, valence 0.68
      any: [thanks, thank you, thank, thankyou, thank u, danke, gracias, merci]
    - value: joy 0.72, valence 0.8
      any: [many thanks, thanks a million, thanks a bunch, thanks a ton, thanks so much, thank you so much,
        thank you very much, thanks very much, "can't thank * enough", thank you kindly, big thanks, huge thanks,
        heartfelt thanks]
    - value: joy 0.55, valence 0.65
      any: [much obliged, i owe you one, "you're a lifesaver", "you're the best", "you're a star", you rock,
        "you're too kind", bless you]
    - value: joy 0.35, valence 0.45
      any: [cheers, thanks in advance, shout out to, shoutout, hat tip, props to]
    - value: joy 0.22, valence 0.25
      any: [thanks anyway]
    - value: joy 0.6, valence 0.68
      any: [thanks to * for, thanks to everyone, thanks to everybody, thanks to all, thanks to you all, thanks to those]
  congratulating-formulas:
    doc: Ways to congratulate.
    is: [formula, congratulation]
    kind: admiration
    entries:
    - value: joy 0.65, valence 0.78
      any: [congratulations, congrats, congratz, grats, gratz, felicitations, mazel tov, congratulate]
    - value: joy 0.55, valence 0.72
      any: [well done, good job, great job, nice job, good work, great work, nice work, nicely done, bravo, brava,
        kudos, hats off, good on you, nice one, attaboy, attagirl, atta boy, atta girl, you go girl, take a bow,
        good for you]
    - value: joy 0.39, valence 0.5
      any: [way to go]
    - value: joy 0.42, valence 0.6
      any: [keep up the good work, well played, good stuff, good show, job well done, more power to you, much respect,
        mad respect, hear hear]
  well-wishing:
    doc: Good wishes and encouragement.
    is: [formula]
    kind: hope
    entries:
    - value: joy 0.38, valence 0.52
      any: [good luck, best of luck, best wishes, break a leg, godspeed, wish * luck, wish * the best, god bless,
        warm wishes, wish <someone> well]
    - value: joy 0.28, fear 0.1, valence 0.3
      any: [keep * fingers crossed, wish me luck]
    - value: joy 0.32, valence 0.48
      any: [go for it]
    - value: joy 0.2, sadness 0.15, valence 0.18
      any: [keep * chin up, speedy recovery]
    - value: joy 0.15, fear 0.08, valence 0.25
      any: [safe travels, safe journey, drive safe]
  festive-wishes:
    doc: Wishes for an occasion.
    is: [formula, greeting]
    kind: happiness
    entries:
    - value: joy 0.6, valence 0.75
      any: [happy birthday, many happy returns, happy anniversary, happy new year, merry christmas, happy christmas,
        happy holidays, happy thanksgiving, happy easter, happy halloween, happy hanukkah, happy diwali, eid mubarak,
        happy cake day, "happy valentine's day", "happy mother's day", "happy father's day", "season's greetings"]
    - value: joy 0.35, valence 0.5
      any: [welcome back, welcome home, nice to meet you, pleased to meet you, good to see you, nice to see you,
        bon voyage, bon appetit, sweet dreams]
    - value: joy 0.42, valence 0.6
      any: [much love, lots of love, hugs and kisses, big hugs]
  polite-replies:
    doc: Answers to thanks and to apologies.
    is: [formula]
    entries:
    - value: joy 0.25, valence 0.4
      any: [glad i could help]
    - value: joy 0.12, valence 0.28
      any: [no problem, no prob, no biggie, no big deal, "don't mention it", no harm done, no hard feelings,
        "it's okay", "it's ok", agreed]
    - value: joy 0.12, valence 0.28
      any: [amen, well spotted]
    - value: valence -0.05
      any: [no thank you, no offense, no offence]
    - value: valence -0.05
      any: ["no, thank you"]
  apologizing-formulas:
    doc: Ways to apologize.
    is: [formula]
    kind: remorse
    entries:
    - value: guilt 0.52, shame 0.18, sadness 0.1, valence -0.32
      any: [my bad, my mistake, my apologies, i stand corrected]
    - value: guilt 0.65, sadness 0.22, shame 0.15, valence -0.45
      any: [please forgive me, forgive me, sincere apologies, sincerest apologies, i owe you an apology, i take it back]
    - value: guilt 0.32, valence -0.18
      any: [sorry to bother, sorry for the inconvenience, sorry for the delay, sorry for the confusion, apologies for]
    - value: guilt 0.08, valence 0
      any: [pardon me, beg * pardon, excuse me]
  condoling-formulas:
    doc: Sympathy with loss and trouble.
    is: [formula]
    kind: grief
    entries:
    - value: sadness 0.65, valence -0.5
      any: [sorry for your loss, sorry for * loss, condolences, condolence, deepest sympathy, deepest sympathies,
        rest in peace, rest in power, gone too soon, gone but not forgotten, in loving memory, god rest * soul,
        rest easy]
    - value: sadness 0.5, valence -0.4
      any: [sorry to hear, heart goes out, thoughts and prayers, thoughts are with, prayers are with, in my prayers,
        in our prayers, in my thoughts, sorry that happened, sorry this happened, sorry you had to,
        "sorry you're going through"]
    - value: sadness 0.4, valence -0.35
      any: [poor thing, poor you, poor guy, poor girl, poor kid, poor baby, poor soul, poor dear, "that's rough",
        commiserations, better luck next time, poor little, poor dude, poor lady, poor <pet>]
    - value: sadness 0.55, valence -0.45
      any: [r.i.p, r.i.p., rip to]
      intj: [rip]
    - value: sadness 0.48, valence -0.4
      any: [sorry about your, sorry you, sorry to see, sorry to learn, sorry to read, sorry about what happened,
        sorry for what happened]
    - value: sadness 0.42, valence -0.36
      any: [that poor <person>, those poor <person>, this poor <person>, these poor <person>]
  greeting-formulas:
    doc: Ways to open an exchange.
    is: [formula, greeting]
    entries:
    - value: joy 0.06, valence 0.12
      any: [hello, hi, hiya, howdy, heya, greetings, hey there, hi there, hello there, "g'day", ahoy, salutations]
    - value: joy 0.03, valence 0.05
      any: [hey, yo, "what's up", whats up, wassup, how do you do, "how's it going"]
    - value: joy 0.12, valence 0.25
      any: [good morning, good afternoon, good evening, long time no see]
      intj: [welcome]
  farewell-formulas:
    doc: Ways to close an exchange.
    is: [formula, farewell]
    entries:
    - value: joy 0.03, valence 0.05
      any: [bye, bye bye, see you later, see you soon, see ya, catch you later, talk to you later, cheerio, ciao, adios,
        au revoir, toodles, peace out, goodbye]
    - value: joy 0.12, valence 0.25
      any: [good night, goodnight, night night, nighty night, sleep well, sleep tight]
    - value: joy 0.34, valence 0.48
      any: [have a nice day, have a good day, have a great day, have a good weekend, have a great weekend]
  glad-cries:
    doc: Cries of delight.
    is: [interjection]
    kind: excitement
    entries:
    - value: joy 0.62, valence 0.72
      any: [yippie, yipee, hip hip hooray, three cheers, whoo hoo, whoohoo, wohoo, woot woot, oh happy day, yes yes yes,
        heck yea, hell yea, fuck yea, hells yeah, cowabunga, hot diggity, yeah baby, yeah buddy, "let's fucking go"]
    - value: joy 0.38, valence 0.48
      any: [jolly good, "that's the spirit", "that's more like it", "now we're talking", "now you're talking",
        "that's what i'm talking about", bring it on, sign me up, "don't mind if i do", long live, alleluia, hosanna,
        glory be]
  startled-cries:
    doc: Cries of astonishment.
    is: [interjection]
    kind: surprise
    entries:
    - value: surprise 0.55, valence 0
      any: [holy smoke, holy heck, holy toledo, holy jesus, holy mother of god, jesus h christ, sweet lord,
        heavens above, gracious me, ye gods, cor blimey, strewth, cripes, jiminy, zoinks, jinkies, mamma mia,
        ay caramba]
    - value: surprise 0.45, interest 0.1, valence 0
      any: [whaddya know, who woulda thought, will you look at that, would you look at that, get a load of,
        wonders never cease, "now i've seen everything", "now i've heard everything", "you're kidding", "you're joking",
        "you're shitting me"]
    - value: interest 0.3, surprise 0.2, valence -0.05
      any: ["what's the deal", "what's up with", wait a minute, wait a second]
  dismayed-cries:
    doc: Cries of dismay or distaste.
    is: [interjection]
    entries:
    - value: sadness 0.45, valence -0.48
      any: [oh woe, "say it ain't so", "say it isn't so", why me, why oh why, why god why, what a drag]
    - value: fear 0.4, surprise 0.2, valence -0.42
      any: [lord help <me>, saints preserve us, yipes, here goes nothing, perish the thought, god have mercy]
    - value: anger 0.3, sadness 0.1, fear 0.1, valence -0.4
      any: [no no no]
    - value: anger 0.32, sadness 0.14, valence -0.38
      any: [dagnabit, dadgummit, doggone, gosh darn, gosh darn it, aw nuts, oh rats, oh crud, oh fudge, aw heck,
        oh heck, son of a gun, botheration, tarnation, dash it all]
    - value: disgust 0.55, valence -0.55
      any: [eurgh, yeuch, bleck, blergh, pee-yew, gag me, eye bleach, brain bleach, kill it with fire, thanks i hate it]
  warm-thanks:
    doc: Longer ways of giving thanks.
    is: [formula, thanks]
    kind: gratitude
    entries:
    - value: joy 0.65, valence 0.74
      any: [thanks heaps, thanks loads, thanks ever so much, thank you ever so much, thanks kindly, a thousand thanks,
        special thanks, sincere thanks, warmest thanks, deepest thanks, how can i ever thank, how can i ever repay,
        forever in your debt]
    - value: joy 0.48, valence 0.6
      any: ["that's very kind", how kind of you, so kind of you, very kind of you, greatly appreciated, i owe you big,
        "couldn't have done it without", "you're an angel", "you're a gem", "you're a legend", "you're a saint",
        "doing god's work", "doing the lord's work", muchas gracias, merci beaucoup, grazie, arigato]
  warm-congratulations:
    doc: Longer ways of applauding.
    is: [formula, congratulation]
    kind: admiration
    entries:
    - value: joy 0.52, valence 0.7
      any: [good going, congrads, you earned it, "you've earned it", you should be proud, round of applause, tip my hat,
        take my hat off, i salute you, big ups, mad props, major props, bravissimo, keep up the great work,
        "keep doing what you're doing"]
    - value: joy 0.25, valence 0.42
      any: [good thinking, good catch, nice catch, good find, nice find, good shout, good effort, touché, well argued,
        "couldn't have said it better", my thoughts exactly, you can say that again, truer words, i second that]
  kind-wishes:
    doc: Good wishes and comfort.
    is: [formula]
    kind: hope
    entries:
    - value: joy 0.36, valence 0.52
      any: ["knock 'em dead", knock them dead, "go get 'em", have a good trip, have a safe trip, have a safe flight,
        happy travels, happy trails, "here's to", bottoms up, peace be with you, peace and love, many blessings,
        onwards and upwards]
    - value: joy 0.18, sadness 0.14, valence 0.18
      any: [this too shall pass, everything will be okay, everything will be fine, "don't beat yourself up",
        "it's not your fault"]
    - value: joy 0.12, valence 0.26
      any: [think nothing of it, "don't worry about it", no sweat, not to worry, no trouble at all, be my guest,
        make yourself at home, at your service, apology accepted, all is forgiven, water under the bridge,
        no offense taken, no offence taken, no harm no foul]
  holiday-wishes:
    doc: Greetings for feast days and meetings.
    is: [formula, greeting]
    kind: happiness
    entries:
    - value: joy 0.55, valence 0.72
      any: [happy bday, happy b-day, happy belated, happy xmas, merry xmas, happy valentines, happy mothers day,
        happy fathers day, happy passover, happy kwanzaa, happy holi, ramadan mubarak, ramadan kareem, feliz navidad,
        happy retirement, happy cakeday, happy friday, happy weekend]
    - value: joy 0.3, valence 0.48
      any: [great to see you, lovely to see you, great to meet you, lovely to meet you, glad to meet you,
        good to hear from you, great to hear from you, good to have you, welcome to the family, top of the morning]
  parting-words:
    doc: Leave-taking and signing off.
    is: [formula, farewell]
    entries:
    - value: joy 0.04, valence 0.08
      any: [see you around, see you tomorrow, until next time, till next time, talk soon, ta-ta, toodle-oo, sayonara,
        hasta la vista]
    - value: sadness 0.22, valence -0.12
      any: [good-bye, adieu, fare thee well, till we meet again, until we meet again]
  sympathy-words:
    doc: Words of sympathy.
    is: [formula]
    kind: grief
    entries:
    - value: sadness 0.55, valence -0.45
      any: [my sympathies, heartfelt sympathy, may * memory be a blessing, in memoriam, forever in our hearts,
        always in our hearts, rest in paradise, sending prayers]
    - value: sadness 0.36, valence -0.32
      any: [i feel for you, you poor thing, poor fellow, poor chap, poor lad, poor bastard, poor dog, tough break,
        that must be hard, that must have been hard, no one deserves that, nobody deserves that]
  owning-a-fault:
    doc: Ways of owning a fault.
    is: [formula]
    kind: remorse
    entries:
    - value: guilt 0.52, shame 0.18, sadness 0.12, valence -0.35
      any: ["that's on me", "that one's on me", that was on me, i was out of line, accept my apologies,
        accept my apology, accept our apologies, a thousand apologies, i take full responsibility,
        "it won't happen again", "i didn't mean it", i meant no harm, i should have known better]
    - value: guilt 0.28, valence -0.15
      any: [sorry to trouble, sorry to interrupt, sorry to disturb, sorry for the wait, sorry for the trouble,
        sorry to keep you waiting, pardon the interruption, pardon my french, excuse my french, excuse my language,
        forgive my ignorance, pardon my ignorance]
  hostile-retorts:
    doc: Orders to stop or leave, and threats.
    is: [formula]
    kind: anger
    entries:
    - value: anger 0.62, disgust 0.24, valence -0.64
      any: [shut your gob, shut your piehole, shut your pie hole, hold your tongue, watch your mouth, watch your tone,
        get out of my house, get out of my life, get away from me, get your hands off, go jump in a lake, go pound sand,
        kick rocks, naff off, begone, a plague on, a pox on]
    - value: anger 0.52, disgust 0.12, valence -0.52
      any: [who asked you, "what's it to you", stay out of this, keep your nose out, "don't talk to me like",
        "don't tell me what to do", "don't push me", "don't test me", "don't start with me", wipe that smile,
        "you'll regret this", over my dead body, what gives you the right, you have no right, "you've got some nerve",
        of all the nerve, the gall, "look what you've done"]
    - value: anger 0.4, disgust 0.1, valence -0.42
      any: [pipe down, quit whining, stop whining, quit complaining, stop complaining, "for pity's sake", for chrissake,
        for chrissakes, "in god's name", do i have to spell, how many times have i, get your act together,
        get it together, you had one job, is that too much to ask]
  sneering-retorts:
    doc: Scornful dismissals.
    is: [formula]
    kind: contempt
    entries:
    - value: disgust 0.32, anger 0.34, valence -0.48
      any: [oh grow up, grow a pair, grow a spine, get off your high horse, stay in your lane, cope harder,
        cope and seethe, boo fucking hoo, who gives a shit, who gives a fuck, who gives a damn, who gives a crap,
        as if i care, see if i care, "don't flatter yourself", "don't make me laugh", "look who's talking",
        "that's rich", pot calling the kettle]
    - value: disgust 0.2, anger 0.22, valence -0.3
      any: ["tell me something i don't know", pull the other one, a likely story, fat chance, when pigs fly,
        keep telling yourself that, whatever helps you sleep, cool story bro, whoop-de-doo, la-di-da, gee thanks,
        read the room, use your brain, play stupid games]
