# The quality of goods, as reviews speak of it.
classes:
  well-made:
    doc: Sound in build and finish.
    is: [opinion]
    entries:
    - value: joy 0.16, valence 0.48
      any: [sturdy, durable, well made, well built, well constructed, well designed, well crafted, well engineered,
        solidly built, built to last, built like a tank, rock solid, long lasting, hard wearing, indestructible,
        sturdiness, durability]
    - value: joy 0.22, valence 0.55
      any: [high quality, top quality, quality product, premium quality, craftsmanship, finely crafted]
    - value: joy 0.08, valence 0.28
      any: [robust, rugged, heavy duty, resilient, stable, hold up well, stand the test of time, still going strong,
        good as new, mint condition]
      adj: [solid]
    - value: joy 0.15, valence 0.42
      any: [sleek, stylish, polished, streamlined, luxurious, deluxe, plush, snazzy, spiffy, swanky, well finished]
    - value: joy 0.05, valence 0.2
      any: [lightweight, compact, portable, waterproof, washable, breathable, absorbent, adjustable, rechargeable,
        intact, undamaged, authentic, premium]
  badly-made:
    doc: Unsound in build and finish.
    is: [opinion]
    kind: disappointment
    entries:
    - value: anger 0.2, sadness 0.18, disgust 0.12, valence -0.52
      any: [flimsy, shoddy, cheaply made, poorly made, badly made, poorly designed, badly designed, poorly built,
        poorly constructed, low quality, chintzy, jerry-built, slapdash, slipshod, shoddily, flimsiness, cheap plastic,
        look cheap, cheap looking, cheaply]
    - value: anger 0.28, sadness 0.22, disgust 0.06, valence -0.58
      any: [defective, faulty, malfunction, defect, design flaw, manufacturing defect, unusable, inoperable,
        nonfunctional, non-functional, dud]
    - value: anger 0.3, disgust 0.28, sadness 0.1, valence -0.6
      any: [junk, junky, cheap junk, cheap crap, paperweight, glorified]
    - value: anger 0.14, sadness 0.12, valence -0.4
      any: [flaw, flawed, rickety, wobbly, wonky, janky, brittle, plasticky, tinny, creaky, leaky, misaligned, lopsided,
        ill-fitting, paper thin]
    - value: anger 0.1, sadness 0.12, valence -0.35
      any: [dented, scuffed, scratched, chipped, cracked, warped, frayed, torn, discolored, discoloured, faded, rusty,
        rusted, corroded, tarnished, threadbare, tattered, wrinkled, blemish, scuff]
    - value: anger 0.06, sadness 0.05, valence -0.22
      any: [wobble, rattle, squeak, squeaky, dent, uneven, fragile, bulky, unstable, come loose, peel off, rub off,
        wear and tear]
    - value: anger 0.22, disgust 0.18, sadness 0.12, valence -0.5
      any: [knockoff, cheap imitation, counterfeit, bootleg]
      adj: [fake]
    - value: anger 0.1, sadness 0.08, disgust 0.06, valence -0.32
      any: [outdated, obsolete, antiquated, outmoded, out of date, behind the times, clapped out]
      adj: [dated]
  working-well:
    doc: Does what it should.
    is: [opinion]
    kind: contentment
    entries:
    - value: joy 0.42, valence 0.68
      any: [work like a charm, work like a dream, work like magic, work perfectly, work flawlessly, work beautifully,
        work great, work wonders, run like a dream, fit like a glove, fit perfectly, perfect fit]
    - value: joy 0.22, valence 0.5
      any: [work well, work fine, work as expected, work as advertised, work as described, work as intended, do the job,
        do * job well, get the job done, do the trick, do what it says, serve * purpose, fit the bill,
        tick all the boxes, check all the boxes, perform well, run smoothly]
    - value: joy 0.16, valence 0.42
      any: [as described, as advertised, as pictured, as promised, true to size, fit well, up and running,
        meet * expectation, meet * needs, live up to]
    - value: joy 0.48, surprise 0.15, valence 0.72
      any: [exceed * expectation, surpass * expectation, beyond * expectation, live up to the hype, worth the hype,
        worth the wait]
    - value: joy 0.4, valence 0.62
      any: [exactly what i need, exactly what i want, just what i need, just what i want,
        exactly what i was looking for, just what i was looking for, everything i hoped, just the ticket,
        just what the doctor ordered]
    - value: joy 0.15, valence 0.45
      any: [reliable, dependable, effective, efficient, reliably, effectively, efficiently, versatile, trusty,
        foolproof, workhorse]
    - value: joy 0.1, valence 0.35
      any: [accurate, precise, consistent, functional, practical, accurately, reliability, powerful, capable, thorough,
        comprehensive]
    - value: joy 0.2, valence 0.48
      any: [useful, handy, convenient, come in handy, indispensable, time saver, timesaver, time saving, space saving,
        conveniently located]
    - value: joy 0.2, valence 0.48
      any: [no complaints, no issues, no problems, without a hitch, trouble free, hassle free, problem free, worry free,
        stress free, maintenance free, problem solved, issue resolved, zero issues]
    - value: joy 0.15, valence 0.42
      any: [smooth, smoothly, seamless, seamlessly, flawlessly, snappy, speedy, zippy, lightning fast, blazing fast,
        responsive]
    - value: joy 0.05, valence 0.16
      any: [swift, compatible, usable, workable, secure]
      adj: [fast, quick]
    - value: joy 0.14, valence 0.4
      any: [crystal clear, crisp, vivid, vibrant, lifelike, razor sharp, whisper quiet]
  working-badly:
    doc: Fails to do what it should.
    is: [opinion]
    kind: frustration
    entries:
    - value: anger 0.32, sadness 0.28, valence -0.58
      any: [stop working, quit working, no longer work, never worked, stop charging, stop responding, stop functioning,
        dead on arrival, break within, fall to pieces, conk out, crap out, give up the ghost, kaput, on the fritz,
        on the blink, bricked]
    - value: anger 0.28, sadness 0.2, valence -0.52
      any: ["doesn't work", "didn't work", "don't work", "won't work", "isn't working", not work properly, barely work,
        hardly work, "can't get * to work", "couldn't get * to work"]
    - value: anger 0.26, sadness 0.18, valence -0.48
      any: ["won't turn on", "won't charge", "won't start", "won't load", "won't open", "won't connect", "won't boot",
        "won't sync", "won't stay", "won't close", "won't print", "won't install", "won't update", "doesn't charge",
        "doesn't load", "doesn't turn on", "doesn't connect", "won't hold a charge", "doesn't hold a charge"]
    - value: anger 0.2, sadness 0.22, valence -0.48
      any: ["doesn't fit", "didn't fit", "doesn't last", "didn't last", "doesn't stay", "doesn't stick",
        "didn't hold up", "doesn't hold up", come apart, come unglued, snap in half, snap off, break off, break easily]
    - value: anger 0.36, sadness 0.12, valence -0.55
      any: [keep crashing, keep freezing, keep disconnecting, keep dropping, keep restarting, keep failing,
        keep breaking, keep buffering, keep shutting, keep cutting out, constantly crash, still broken,
        still not working, "still doesn't work", riddled with]
    - value: anger 0.26, sadness 0.1, valence -0.48
      any: [glitchy, buggy, laggy, unresponsive, unreliable, temperamental, finicky, unplayable, crashy, bug-ridden]
    - value: anger 0.16, sadness 0.08, valence -0.35
      any: [glitch, lag, overheat, act up, short circuit, outage, downtime, blue screen, error message, data loss,
        memory leak, battery drain, drain * battery, dead pixel, bloatware]
    - value: anger 0.12, sadness 0.12, fear 0.08, valence -0.35
      any: [problem, trouble, troublesome]
    - value: anger 0.07, sadness 0.05, valence -0.2
      any: [timeout, workaround, troubleshoot]
      noun: [issue, error, snag, hitch, hiccup, bug]
    - value: anger 0.16, sadness 0.12, valence -0.4
      any: [ineffective, inefficient, inaccurate, inconsistent, incompatible, incomplete, incorrect, incorrectly,
        erratic, imprecise, erroneous, impractical, underpowered, hit or miss, hit and miss, spotty, patchy]
    - value: anger 0.16, sadness 0.06, valence -0.32
      any: [sluggish, slow as molasses, "snail's pace"]
      adj: [slow]
    - value: anger 0.1, sadness 0.08, valence -0.32
      any: [blurry, grainy, pixelated, muffled, distorted, garbled, choppy, washed out, staticky, crackly, illegible,
        unreadable, inaudible, noisy]
    - value: anger 0.2, sadness 0.14, valence -0.42
      any: ["can't log in", "can't login", "can't sign in", "can't access", "can't connect", unable to log in,
        unable to access, unable to connect, access denied, make no difference, do absolutely nothing]
    - value: anger 0.1, sadness 0.12, valence -0.32
      any: [too tight, too loose, too thin, too narrow, too loud, run small, run large, wrong size, wrong color,
        wrong colour]
    - value: anger 0.32, sadness 0.28, valence -0.58
      any: [not as described, not as advertised, not as pictured, nothing like the picture, nothing like the photo,
        not what i ordered, not what i paid for, wrong item, missing part, missing piece, arrive broken, arrive damaged,
        come broken, come damaged]
    - value: sadness 0.25, surprise 0.15, anger 0.1, valence -0.38
      any: [not what i expected, not what i was expecting, not what i wanted, expect better, expected more,
        had high hopes]
  ease-of-use:
    doc: Easy or hard to use and to wear.
    is: [opinion]
    entries:
    - value: joy 0.22, valence 0.52
      any: [easy to use, simple to use, user friendly, intuitive, easy to install, easy to assemble, easy to set up,
        easy to clean, easy to follow, easy to read, easy to understand, easy to navigate, easy to learn, ease of use,
        plug and play, beginner friendly]
    - value: joy 0.22, valence 0.48
      is: [idiom]
      any: [piece of cake, easy peasy, easy as pie, was a breeze, is a breeze, a cinch, a doddle, no-brainer,
        "child's play", smooth sailing, plain sailing]
    - value: joy 0.1, valence 0.32
      any: [easy, straightforward, effortless, effortlessly, painless, convenience, accessible, self-explanatory,
        ergonomic, manageable, customizable]
    - value: joy 0.26, valence 0.52
      any: [comfortable, comfy, comfortably, cozy, cosy, snug, cushy]
    - value: joy 0.1, valence 0.3
      any: [roomy, spacious, airy, silky, velvety, cushioned, supple, fluffy]
      adj: [soft]
    - value: anger 0.24, sadness 0.08, valence -0.45
      any: [hard to use, difficult to use, impossible to use, unintuitive, counterintuitive, clunky, cumbersome,
        unwieldy, fiddly, convoluted, overcomplicated, hard to read, hard to follow, hard to clean, hard to open,
        hard to navigate]
    - value: anger 0.28, sadness 0.08, valence -0.45
      any: [inconvenient, inconvenience, a pain to, such a pain, real pain, huge pain, rigmarole, jump through hoops,
        more trouble than * worth, faff]
    - value: anger 0.08, sadness 0.05, valence -0.22
      any: [complicated, unclear, vague, cluttered, time consuming, laborious, steep learning curve, restrictive,
        inflexible]
    - value: anger 0.1, sadness 0.08, disgust 0.08, valence -0.35
      any: [scratchy, itchy, lumpy, cramped, stuffy, chafe, poky, drafty, draughty]
  price-and-worth:
    doc: Worth the money or not.
    is: [opinion]
    entries:
    - value: joy 0.4, valence 0.68
      any: [worth every penny, worth every cent, worth every dollar, money well spent, well worth, best purchase,
        great value, excellent value, great buy, great deal on, bang for * buck]
    - value: joy 0.24, valence 0.5
      any: [worth it, worth the money, worth the price, value for money, good value, good buy, bargain, pay for itself,
        worth buying, worth a try, worth a look, what a steal, such a steal, absolute steal]
    - value: joy 0.12, valence 0.36
      any: [affordable, inexpensive, economical, cost effective, reasonably priced, well priced, fairly priced,
        budget friendly, save * money, free shipping, freebie]
    - value: anger 0.45, disgust 0.22, sadness 0.25, valence -0.72
      any: [waste of money, waste of time, waste of * money, waste of * time, waste * money, money down the drain,
        throw * money away, money wasted, total waste, complete waste]
    - value: anger 0.52, disgust 0.3, sadness 0.12, valence -0.72
      any: [ripoff, a rip off, total rip off, complete rip off, daylight robbery, highway robbery, cash grab,
        money grab, price gouging, extortionate, bait and switch, false advertising, snake oil]
    - value: anger 0.3, disgust 0.12, sadness 0.1, valence -0.5
      any: [overpriced, over-priced, exorbitant, overcharge, hidden fee, hidden charge, hidden cost, nickel and dime,
        money pit, charged twice, double charged, unauthorized charge, tourist trap, pay to win]
    - value: anger 0.22, sadness 0.22, valence -0.5
      any: [you get what you pay for, not worth the money, not worth the price, not worth it]
    - value: anger 0.1, sadness 0.08, valence -0.25
      any: [expensive, pricey, pricy, costly, unaffordable, cost a fortune, arm and a leg, steep price, surcharge,
        paywall]
    - value: anger 0.18, disgust 0.1, valence -0.35
      any: [gimmick, gimmicky, wasteful, wasted]
      noun: [waste]
  recommending:
    doc: Advice to buy or go.
    is: [opinion]
    entries:
    - value: joy 0.45, valence 0.72
      any: [highly recommend, strongly recommend, definitely recommend, thoroughly recommend,
        "can't recommend * enough", "couldn't recommend * more", five stars, 5 stars, ten out of ten, 10 out of 10,
        two thumbs up, full marks, top marks]
    - value: joy 0.22, valence 0.48
      any: [recommend, a must have, four stars, 4 stars, look no further, a must buy, a must try]
    - value: joy 0.34, valence 0.6
      any: [definitely come back, definitely return, customer for life, happy customer, satisfied customer,
        "won't regret", "won't be disappointed", "can't go wrong", "can't live without", never look back, swear by,
        would buy * again, will buy * again, would order * again, will order * again, would purchase * again,
        will purchase * again]
  warning-off:
    doc: Advice to stay away, and demands for redress.
    is: [opinion]
    kind: disapproval
    entries:
    - value: anger 0.45, disgust 0.28, sadness 0.15, valence -0.72
      any: ["don't buy this", save your money, avoid at all costs, avoid like the plague, buyer beware, zero stars,
        0 stars, never buy * again, never order * again, never use * again, never shop * again, lost a customer,
        take * business elsewhere]
    - value: anger 0.28, disgust 0.15, sadness 0.18, valence -0.55
      any: [one star, 1 star, "wouldn't recommend", "don't recommend", "can't recommend", steer clear, look elsewhere,
        never again, "won't be back", "won't be returning", "won't be buying", hard to recommend]
    - value: anger 0.1, sadness 0.18, valence -0.35
      any: [two stars, 2 stars, deal breaker, dealbreaker]
    - value: anger 0.42, sadness 0.15, valence -0.58
      any: [want * money back, demand a refund, want a refund, speak to * manager, file a complaint, formal complaint,
        chargeback, dispute the charge]
    - value: anger 0.16, sadness 0.14, valence -0.35
      any: [refund, money back, send it back, send them back, had to return, cancel * subscription, cancel * order,
        cancel * account, uninstall, unsubscribe]
    - value: anger 0.24, sadness 0.06, valence -0.38
      any: [complaint]
    - value: anger 0.07, valence -0.15
      any: [quibble, nitpick, caveat]
