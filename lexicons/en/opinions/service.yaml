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
      any: [runaround, the run around, fob * off, pass the buck, refuse to refund, refuse to help, no help at all,
        no help whatsoever, hang up on <me>, never got back to, never get back to, never call * back, nobody answer,
        no one answer]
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
