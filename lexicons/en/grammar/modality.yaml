# Words that make a clause less than a fact, with the share of a feeling that is left.
classes:
  modal:
    doc: A modal verb or adverb.
    entries:
    - factor: 0.6
      verb: [may, might]
      any: [maybe, perhaps, possibly, supposedly, allegedly, potentially, hypothetically]
    - factor: 0.7
      verb: [would, should, ought, could]
    - factor: 0.85
      verb: [must]
      any: [probably, presumably, apparently, seemingly, reportedly]
  prospective:
    doc: Puts an event ahead.
    entries:
    - verb: [will, shall, may, might, threaten, risk]
      any: ["'ll", going, impending, looming, imminent]
  conditional:
    doc: Opens a clause that may never come true.
    entries:
    - any: [if, unless, whether, in case, lest, provided that, as long as, so long as, supposing, in the event,
        in case of, in the event of]
  wishful:
    doc: Opens a wish for what is not so.
    entries:
    - any: [if only]
  supposing:
    doc: Opens a question about what may happen.
    entries:
    - any: [what if]
  desiring:
    doc: Its complement is wanted or tried, and is not yet so.
    entries:
    - verb: [want, need, wish, hope, try, attempt, aim, plan, intend, seek, strive, deserve, pray, long, yearn, promise,
        suppose, expect, demand, request, ask]
  doubting:
    doc: Its complement is only claimed, feigned, expected or doubted.
    entries:
    - verb: [pretend, feign, fake, claim, allege, doubt, imagine, assume, wonder, dream, expect, suppose]
  seeming:
    doc: Its complement is how the subject appears to others.
    entries:
    - verb: [seem, appear]
  finding-out:
    doc: The "if" after it asks about what has happened, and sets no condition.
    entries:
    - verb: [see, check, look, test]
  reporting:
    doc: Its complement is somebody's word or belief.
    entries:
    - verb: [say, tell, report, state, mention, write, hear, think, believe, guess, reckon, suspect, suggest]
  averting:
    doc: Says that an event just failed to happen.
    entries:
    - any: [almost, nearly, narrowly]
  former:
    doc: Says that a state has ended.
    entries:
    - any: [formerly, previously, at first, initially, former, originally]
  asking-why:
    doc: A question word that takes its clause for granted.
    entries:
    - any: [why, how come, how, what, who]
  curt-order:
    doc: An order that is angry when it is exclaimed alone.
    entries:
    - any: [stop, quit, enough, out, silence, quiet]
  doubting-ears:
    doc: Opens or closes a question that is asked in disbelief.
    entries:
    - any: [wait, really, seriously, whoa, woah]
  wanting-reasons:
    doc: Makes a question curious, whatever it is about.
    entries:
    - any: [why, ever, wonder, curious, mean, happen, "true", really, actually, think]
  errand:
    doc: A thing that people ask about in order to get something done.
    entries:
    - noun: [appointment, meeting, schedule, timetable, deadline, agenda, booking, reservation, ticket, seat, platform,
        gate, station, airport, bus, train, flight, taxi, parking, hotel, shop, store, office, library, pharmacy, bank,
        museum, restaurant, reception, entrance, exit, toilet, restroom, bathroom, lift, elevator, address, postcode,
        form, document, file, folder, report, invoice, receipt, bill, payment, fee, fare, price, cash, discount, refund,
        warranty, order, delivery, shipping, parcel, package, stock, size, account, password, email, printer, charger,
        key, pen, menu, breakfast, lunch, dinner, tea, coffee, milk, sugar, kitchen, fridge, oven, door, window,
        minutes]
    - any: [today, tomorrow, tonight, noon, "o'clock", monday, tuesday, wednesday, thursday, friday, saturday, sunday,
        nearest, available, due]
    - verb: [cost, deliver, book, register, submit, install, renew]
