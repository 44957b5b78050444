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
  desiring:
    doc: Its complement is wanted or tried, and is not yet so.
    entries:
    - verb: [want, need, wish, hope, try, attempt, aim, plan, intend, seek, strive, deserve, pray, long, yearn, promise,
        suppose, expect, demand, request, ask]
  doubting:
    doc: Its complement is only claimed, feigned or doubted.
    entries:
    - verb: [pretend, feign, fake, claim, allege, doubt, imagine, assume, wonder, dream]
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
