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
      any: [keep it up, keep up the good work, well played, good stuff, good show, job well done, more power to you,
        much respect, mad respect, hear hear]
  well-wishing:
    doc: Good wishes and encouragement.
    is: [formula]
    kind: hope
    entries:
    - value: joy 0.38, valence 0.52
      any: [good luck, best of luck, all the best, best wishes, break a leg, godspeed, wish * luck, wish * the best,
        god bless, warm wishes, wish <someone> well]
    - value: joy 0.28, fear 0.1, valence 0.3
      any: [keep * fingers crossed, "here's hoping", wish me luck]
    - value: joy 0.32, valence 0.48
      any: [you got this, "you've got this", you can do it, go for it, rooting for you, believe in you]
    - value: joy 0.2, sadness 0.15, valence 0.18
      any: [hang in there, stay strong, chin up, keep * chin up, get well soon, feel better soon, speedy recovery,
        it gets better, here for you, "you're not alone"]
    - value: joy 0.15, fear 0.08, valence 0.25
      any: [stay safe, safe travels, safe journey, drive safe]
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
      any: [welcome back, welcome home, welcome aboard, nice to meet you, pleased to meet you, good to see you,
        nice to see you, bon voyage, bon appetit, sweet dreams]
    - value: joy 0.42, valence 0.6
      any: [much love, lots of love, sending love, hugs and kisses, big hugs, sending hugs]
  polite-replies:
    doc: Answers to thanks and to apologies.
    is: [formula]
    entries:
    - value: joy 0.25, valence 0.4
      any: ["you're welcome", my pleasure, happy to help, glad to help, glad i could help]
    - value: joy 0.12, valence 0.28
      any: [no problem, no worries, no prob, no biggie, no big deal, "don't mention it", no harm done, no hard feelings,
        "it's okay", "it's ok", "that's okay"]
    - value: joy 0.12, valence 0.28
      any: [agreed, amen, so true, "couldn't agree more", well spotted]
    - value: valence -0.05
      any: [no thanks, no thank you, no offense, no offence]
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
        commiserations, better luck next time]
    - value: sadness 0.55, valence -0.45
      any: [r.i.p, r.i.p., rip to]
      intj: [rip]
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
      any: [good night, goodnight, night night, nighty night, have a nice day, have a good day, have a great day,
        have a good one, have a good weekend, have a great weekend, sleep well, sleep tight]
