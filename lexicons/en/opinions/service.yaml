# The quality of service, delivery and lodging.
classes:
  good-service:
    doc: Service that pleases.
    is: [opinion]
    kind: contentment
    entries:
    - value: joy 0.28, valence 0.55
      any: [helpful, accommodating, courteous, welcoming, hospitable, obliging, personable, approachable, helpfully]
    - value: joy 0.45, valence 0.7
      any: [above and beyond, go the extra mile, bend over backwards, "couldn't have been more helpful",
        "couldn't be more helpful", treat * like royalty, treat * like family]
    - value: joy 0.14, valence 0.4
      any: [knowledgeable, professionalism, professionally, punctual, promptly, timely, well organized, well organised,
        well run, attention to detail]
      adj: [prompt]
    - value: joy 0.22, valence 0.5
      any: [fast shipping, quick shipping, fast delivery, quick delivery, arrive early, arrive quickly, arrive on time,
        quick response, fast response, quick reply, well packaged, well packed, ahead of schedule]
    - value: joy 0.08, valence 0.25
      any: [on time, hospitality, complimentary]
      adj: [professional]
    - value: joy 0.22, valence 0.52
      any: [spotless, pristine, squeaky clean, sparkling clean, well maintained, well kept, well appointed,
        well equipped, homey, inviting]
    - value: joy 0.1, valence 0.32
      any: [tidy, hygienic, orderly, neatly]
      adj: [clean, fresh]
  poor-service:
    doc: Service that fails.
    is: [opinion]
    kind: annoyance
    entries:
    - value: anger 0.4, disgust 0.2, sadness 0.1, valence -0.6
      any: [unprofessional, unhelpful, incompetent, incompetence, inept, ineptitude, uncooperative,
        "couldn't be bothered"]
    - value: anger 0.24, sadness 0.12, valence -0.42
      any: [inattentive, unaccommodating, unwelcoming, unapologetic, understaffed, overbooked, amateurish, untrained,
        unqualified, mismanaged, poorly run, badly run]
    - value: anger 0.4, sadness 0.14, valence -0.55
      any: [runaround, the run around, fob * off, pass the buck, refuse to refund, no help at all, no help whatsoever,
        hang up on <me>, never got back to, never get back to, never call * back, nobody answer, no one answer]
    - value: anger 0.26, sadness 0.16, valence -0.42
      any: [no response, no reply, never arrive, never show up, "hasn't arrived", "still haven't received",
        lost in transit, lost in the mail, arrive late, take forever, take ages, wait forever, wait for hours,
        on hold for, long wait]
    - value: anger 0.12, sadness 0.06, valence -0.25
      any: [overdue, backlog, backorder, backordered, out of stock, discontinued, unavailable, red tape, bureaucratic,
        canned response, behind schedule, overcrowded]
    - value: anger 0.3, disgust 0.14, valence -0.45
      any: [spam, spammy, clickbait, intrusive, pushy, misleading, robocall, junk mail, pop-up ads]
    - value: disgust 0.25, sadness 0.12, anger 0.1, valence -0.48
      any: [shabby, dingy, dilapidated, grotty, scruffy, tatty, ramshackle, decrepit, untidy, unkempt, dumpy]
      adj: [run-down]
  good-support:
    doc: Staff who put things right.
    is: [opinion]
    kind: contentment
    entries:
    - value: joy 0.36, valence 0.62
      any: [go out of * way to help, nothing was too much trouble, nothing is too much trouble, "couldn't do enough",
        service with a smile, five star service, white glove, red carpet treatment, make <me> feel welcome,
        make <me> feel at home, take * good care of, take great care of, well looked after, well taken care of,
        pleasure to deal with, pleasure to work with, pleasure doing business, home away from home, home from home]
    - value: joy 0.24, valence 0.5
      any: [resolve * quickly, quickly resolved, promptly resolved, fixed right away, fix * in no time, sorted it out,
        sort * out quickly, made it right, stand behind * product, stand by * product, no questions asked, full refund,
        prompt refund, free replacement, honor * warranty, honour * warranty, answer all * questions, that fixed it,
        that solved it, that worked, all sorted]
    - value: joy 0.16, valence 0.42
      any: [respond quickly, reply quickly, quick to respond, quick to help, quick turnaround, fast turnaround,
        quick service, fast service, keep <me> informed, keep <me> updated, easy to deal with, easy to reach,
        easy return, easy checkout, no waiting, no pressure, communicative, proactive, courteously, patiently,
        helpfulness, attentiveness, punctuality, promptness, well trained, well staffed, personal touch]
    - value: joy 0.18, valence 0.46
      any: [ship quickly, ship fast, came quickly, came fast, came early, arrive promptly, arrive safely, arrive intact,
        delivered on time, earlier than expected, sooner than expected, faster than expected, right on time,
        carefully packed, carefully packaged, securely packed, securely packaged, nicely packaged, in perfect condition,
        in good condition, in great condition, in working order]
    - value: joy 0.16, valence 0.42
      any: [centrally located, well located, well situated, well connected, well stocked, well lit, well furnished,
        spick and span, clean as a whistle, cleanliness, spotlessly, family friendly, kid friendly, pet friendly,
        walkable, uncrowded, wide selection, wide variety, plenty of choice]
  support-failures:
    doc: Staff who do not answer or help.
    is: [opinion]
    kind: annoyance
    entries:
    - value: anger 0.42, disgust 0.12, sadness 0.12, valence -0.58
      any: [never heard back, never responded to, never replied, never return * call, ignore * email,
        ignore * complaint, ignore * request, no one responds, no one replied, nobody replied, nobody responds,
        no one picks up, nobody picks up, no one would help, no one could help, nobody could help, no one seems to care,
        nobody seems to care, "don't care about * customers", fall on deaf ears, like talking to a wall,
        like talking to a brick wall]
    - value: anger 0.36, sadness 0.12, valence -0.52
      any: ["can't get through", "couldn't get through", "can't reach anyone", "can't get hold of",
        "can't get a hold of", impossible to reach, impossible to contact, impossible to cancel, "can't cancel",
        "can't speak to a human", kept on hold, left on hold, put <me> on hold, hours on hold, keep transferring,
        bounced around, from pillar to post, going round in circles, going around in circles, wild goose chase,
        like pulling teeth, scripted response, reading from a script]
    - value: anger 0.3, sadness 0.14, valence -0.48
      any: [still unresolved, still not resolved, still not fixed, still no answer, still no response, still no reply,
        still no refund, still no update, still nothing, still happening, "still haven't heard", yet to receive,
        yet to hear, no resolution, no apology, no follow up, no communication, lack of communication,
        without explanation, radio silence, multiple attempts, repeated requests]
    - value: anger 0.14, sadness 0.08, valence -0.3
      any: [unresolved, unacknowledged, miscommunication, same problem, same issue, recurring issue, ongoing issue,
        problem persists, issue persists, escalate this, chase up, not covered, non-refundable, nonrefundable,
        cancellation fee]
    - value: anger 0.48, disgust 0.24, valence -0.64
      any: [refuse to honor, refuse to honour, refuse to replace, "won't refund", "wouldn't refund", "won't honor",
        "won't honour", deny * refund, blame the customer, gave <me> attitude, give <me> attitude, bad attitude,
        treat * like garbage, treat * like a criminal, treat * like a number, no way to treat, no way to run,
        customer disservice, cowboy builder, fly-by-night, hard sell, high pressure sales]
    - value: anger 0.48, disgust 0.14, valence -0.58
      any: [contact my lawyer, hear from my lawyer, take legal action, small claims, report you to,
        speak to a supervisor, speak to your supervisor, lodge a complaint, make a complaint, losing a customer,
        former customer, close my account, closing my account, switch to a competitor, fix this now, fix your app,
        fix this immediately, demand an explanation, last warning, final warning]
  order-failures:
    doc: Orders and bills gone wrong.
    is: [opinion]
    kind: annoyance
    entries:
    - value: anger 0.3, sadness 0.2, valence -0.52
      any: [never received, never shipped, never turned up, "hasn't shipped", "haven't received", "didn't receive",
        "didn't arrive", not delivered, undelivered, lost * package, lost * parcel, lost * luggage, lost * order,
        lost * reservation, lost * booking, wrong address, wrong product, wrong part, wrong model, order was wrong,
        get * order wrong, mess up * order, item missing, items missing, parts missing, pieces missing]
    - value: anger 0.24, sadness 0.14, valence -0.44
      any: [days late, weeks late, hours late, an hour late, late delivery, slow shipping, slow delivery, slow service,
        delayed again, took weeks, took months, wait over an hour, waited an hour, keep <me> waiting, kept waiting,
        missed delivery, missed appointment, stuck in transit, left in the rain, double booked]
    - value: anger 0.28, sadness 0.14, disgust 0.14, valence -0.52
      any: [damaged in transit, damaged in shipping, damaged on arrival, crushed box, box was crushed, already opened,
        already been opened, previously used, clearly used, obviously used, tampered with, badly packed, poorly packed,
        badly packaged, arrive cold, arrive melted, past * expiration, past * sell by]
    - value: anger 0.4, disgust 0.12, surprise 0.1, valence -0.55
      any: [billed twice, charge <me> twice, double billed, overbilled, wrongly charged, incorrectly charged,
        still being charged, keep charging <me>, charged without, unauthorised charge, unauthorized transaction,
        fraudulent charge, unexpected charge, unexpected fee, surprise fee, surprise bill, junk fee, billing error,
        short-change, without my consent, without my permission]
    - value: anger 0.18, sadness 0.1, fear 0.08, valence -0.36
      any: [payment failed, payment declined, card declined, transaction failed, login failed, account locked,
        account suspended, account disabled, locked out of * account, "can't reset", "can't update", "can't download",
        "can't install", "can't check out", unable to open, unable to install, unable to update, unable to reset,
        unable to use]
  poor-stays:
    doc: Rooms and venues that fall short.
    is: [opinion]
    kind: dislike
    entries:
    - value: disgust 0.34, anger 0.22, sadness 0.1, valence -0.58
      any: [fleabag, flea pit, fleapit, roach motel, what a dump, is a dump, was a dump, total dump, unlivable,
        unliveable, uncleaned, never stay * again, never eat * again, "won't stay * again"]
    - value: anger 0.18, sadness 0.12, disgust 0.08, valence -0.4
      any: [no heating, thin walls, street noise, poorly maintained, poorly equipped, badly maintained, unmaintained,
        in disrepair, tired looking, need * renovation, need * refurbishment, airless, windowless, pokey, unheated,
        limited selection, limited choice, long lines]
