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
    - value: anger 0.32, disgust 0.15, sadness 0.12, valence -0.5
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
      any: [reliable, dependable, effective, efficient, reliably, effectively, efficiently, versatile, foolproof,
        workhorse]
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
      any: [worth the money, worth the price, value for money, good value, good buy, bargain, pay for itself,
        worth buying, worth a look, what a steal, such a steal, absolute steal]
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
        "won't be back", "won't be returning", "won't be buying", hard to recommend]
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
  lasting-goods:
    doc: Goods that are sound and last.
    is: [opinion]
    entries:
    - value: joy 0.18, valence 0.48
      any: [solid build, solid construction, feel solid, feel premium, feel expensive, look expensive,
        quality materials, quality construction, well put together, well sewn, well stitched, nicely made, made to last,
        bombproof, tough as nails, unbreakable, hold up great, wear well, wash well, take a beating,
        will last for years, should last for years, will last a lifetime, should last a lifetime, battery last all day,
        battery last forever, battery last a long time]
    - value: joy 0.07, valence 0.26
      any: [shatterproof, rustproof, leakproof, leak proof, spill proof, weatherproof, shockproof, scratch resistant,
        stain resistant, water resistant, wrinkle free, wrinkle resistant, tangle free, non-slip, nonslip,
        dishwasher safe, machine washable, reinforced, airtight, watertight, colorfast, sturdily, solidly, securely]
    - value: joy 0.06, valence 0.22
      any: [energy efficient, fuel efficient, reusable, hypoallergenic, non-toxic, nontoxic, odorless, odourless,
        multipurpose, multifunctional, foldable, stackable, upgradable, expandable, unobtrusive, low maintenance,
        high end, professional grade, commercial grade]
    - value: joy 0.16, interest 0.08, valence 0.42
      any: [feature rich, feature packed, full featured, high performance, well optimized, well optimised,
        well documented, well laid out, thoughtfully designed, cleverly designed, future proof]
  goods-that-serve:
    doc: Goods that do what was wanted.
    is: [opinion]
    kind: contentment
    entries:
    - value: joy 0.34, valence 0.6
      any: [work like a champ, run like a champ, run like new, work like new, work every time, work a treat,
        work right out of the box, work out of the box, just works, never miss a beat, never let <me> down,
        purr like a kitten, cut like butter, smooth as butter, smooth as silk, buttery smooth, handle like a dream,
        pack a punch, punch above * weight]
    - value: joy 0.2, valence 0.46
      any: [do what it should, "do what it's supposed to", work as it should, work as promised, work as designed,
        still works, works now, working again, back in business, good to go, serve <me> well, suit * needs, fit * needs,
        meet * requirements, fit for purpose, deliver on * promise, true to * description, just like the picture,
        exactly as shown]
    - value: joy 0.14, valence 0.4
      any: [long battery life, hold a charge, hold * charge, charge quickly, charge fast, fast charging,
        heat up quickly, heat evenly, cook evenly, load quickly, load fast, boot quickly, pair easily, pair quickly,
        connect easily, strong signal, strong suction, stay in place, stay put, stay cool, stay sharp, run quietly,
        run cool, lag free, bug free, glitch free, ad free, error free]
    - value: joy 0.16, valence 0.42
      any: [clear sound, rich sound, full sound, deep bass, clear picture, sharp picture, sharp image, bright screen,
        bright display, true to color, true to life, clarity, crispness, smoothness, responsiveness, accuracy,
        efficiency, effectiveness, versatility, usefulness, portability, dependability, legible]
    - value: joy 0.18, valence 0.46
      any: [easy to operate, easy to handle, easy to carry, easy to store, easy to apply, easy to remove,
        easy to adjust, easy to put together, easy to work with, easy to maintain, easy setup, easy install,
        easy installation, easy assembly, easy cleanup, quick setup, simple setup, clear instructions, idiot proof,
        a snap to, a breeze to, no fuss, fuss free, mess free, uncomplicated, intuitively, conveniently]
    - value: joy 0.26, valence 0.52
      any: [true to fit, fit great, fit nicely, fit just right, buttery soft, silky smooth, soft as butter,
        like walking on clouds, like sleeping on a cloud, like a second skin, get * compliments, tons of compliments,
        lots of compliments, so many compliments, keep <me> warm, toasty, figure flattering, slimming]
    - value: joy 0.14, valence 0.38
      any: [moisturizing, moisturising, hydrating, non-greasy, absorb quickly, go on smoothly, blend well, lather well,
        a little goes a long way, softness, comfiness, roominess, plenty of room, plenty of space, plenty of storage,
        plenty of power, just the right size, right size, grippy]
    - value: joy 0.4, valence 0.66
      any: [use it every day, use it all the time, go-to product, new favorite, new favourite, holy grail,
        wish i had bought * sooner, "wish i'd bought * sooner", wish i had found * sooner, should have bought * sooner,
        glad i bought, no regrets, best investment, best money i, "wouldn't be without", never going back to,
        will be buying more, will be ordering more, big hit, huge hit, a hit with]
  goods-that-break:
    doc: Goods that break or wear out.
    is: [opinion]
    kind: disappointment
    entries:
    - value: anger 0.3, sadness 0.26, valence -0.6
      any: [broke on the first, broke the first, break right away, break immediately, broke in half, die after * use,
        died within, fail within, only lasted, barely lasted, lasted less than, lasted only, fall apart after,
        come apart at the seams, broken out of the box, dead out of the box, defective unit, total lemon, is a lemon,
        was a lemon, planned obsolescence]
    - value: anger 0.18, sadness 0.18, valence -0.46
      any: [tear easily, rip easily, scratch easily, crack easily, chip easily, bend easily, stain easily, dent easily,
        tangle easily, wear out quickly, wear out fast, fade quickly, rust quickly, keep falling off, keep falling out,
        keep slipping, keep coming off, keep sliding, keep leaking, keep jamming, keep sticking, leak everywhere,
        start leaking, start peeling, shrink in the wash, lose * shape]
    - value: anger 0.12, sadness 0.12, disgust 0.05, valence -0.34
      any: [fraying, discoloration, peeling, flaking, pilling, sagging, saggy, loose thread, loose screw,
        stripped screw, loose connection, see-through, breakage, breakable, bendy, unglued, misprint, misprinted,
        mislabeled, mislabelled]
    - value: anger 0.22, sadness 0.14, disgust 0.16, valence -0.52
      any: [cheap material, cheap fabric, cheap feeling, cheap quality, cheap construction, cheap and nasty, cheapo,
        el cheapo, dollar store quality, feel like a toy, thrown together, slapped together, cobbled together,
        no quality control, quality control issue, tinpot, gimcrack, two-bit, rinky-dink, cheapness, shoddiness,
        poorly finished, poorly packaged]
    - value: anger 0.08, sadness 0.06, disgust 0.06, valence -0.22
      any: [low end, low budget, bare bones, barebones, rudimentary, primitive, no-name, off-brand]
    - value: anger 0.2, fear 0.3, valence -0.55
      any: [safety hazard, choking hazard, tripping hazard, shock hazard, burning smell, start smoking,
        too hot to touch, dangerously hot, sharp edge, product recall, safety recall]
  goods-that-fail:
    doc: Devices and programs that do not work as they should.
    is: [opinion]
    kind: frustration
    entries:
    - value: anger 0.3, sadness 0.18, valence -0.54
      any: ["won't turn off", "won't power on", "won't pair", "won't play", "won't run", "won't launch",
        "won't respond", "won't save", "won't download", "won't upload", "won't lock", "won't seal", "won't stick",
        "won't fit", "won't budge", "won't drain", "won't heat", "won't recognize", "won't let me", "doesn't let me",
        "doesn't respond", "doesn't recognize", "doesn't seal", "doesn't sync", "doesn't open", "doesn't line up"]
    - value: anger 0.26, sadness 0.16, valence -0.5
      any: [fail to load, fail to start, fail to connect, fail to install, fail to open, fail to sync, refuse to work,
        refuse to start, refuse to load, refuse to connect, stop loading, stop syncing, stop spinning, stop heating,
        stop turning on, no longer charges, no longer turns on, nothing happens, nothing works, nothing worked,
        still no luck, no longer supported]
    - value: anger 0.34, sadness 0.12, valence -0.54
      any: [keep logging <me> out, keep kicking <me>, keep turning off, keep rebooting, keep resetting, keep timing out,
        keep stopping, keep pausing, keep skipping, keep lagging, keep glitching, keep popping up, keep getting * error,
        crash constantly, crash every time, crash on startup, crash on launch, randomly shut, randomly turn off,
        randomly restart, randomly disconnect, boot loop, bootloop, full of bugs, game breaking]
    - value: anger 0.18, sadness 0.1, valence -0.4
      any: [lose connection, lose signal, drop * connection, dropped call, weak signal, no sound, black screen,
        blank screen, frozen screen, stuck on loading, loading forever, infinite loop, server is down, site is down,
        system is down, app crash, system crash, corrupted file, paper jam, connection issue, connectivity issue,
        known issue, security hole, security flaw]
    - value: anger 0.12, sadness 0.07, valence -0.3
      any: [stuttering, flickering, screen tearing, slowness, sluggishness, latency issue, input lag, frame drop,
        timed out, intermittent, intermittently, unoptimized, unoptimised, unsupported, deprecated, undocumented,
        unpolished, unfinished, glitching, overheating, misfire, clog, incompatibility, inaccuracy, inconsistency,
        unreliability]
    - value: anger 0.2, sadness 0.14, valence -0.44
      any: [battery dies, "battery doesn't last", short battery life, eat * battery, battery hog, memory hog,
        resource hog, gas guzzler, lose suction, no suction, heat unevenly, cook unevenly, too quiet, too dim,
        too bright, too slow, too weak, too soft, too firm, too stiff, too thick, too wide, too bulky, barely audible,
        background hiss]
    - value: anger 0.28, sadness 0.1, disgust 0.08, valence -0.48
      any: [hard to install, hard to assemble, hard to set up, hard to remove, hard to adjust, difficult to install,
        difficult to assemble, difficult to clean, difficult to open, difficult to navigate, impossible to open,
        impossible to clean, impossible to read, impossible to remove, awkward to use, user hostile, no instructions,
        indecipherable, unintelligible, overengineered]
    - value: anger 0.3, disgust 0.14, valence -0.48
      any: [too many ads, full of ads, constant ads, unskippable, microtransaction, adware, crapware, shovelware,
        vaporware, nagware, dark pattern, forced update, vendor lock-in, enshittification]
    - value: anger 0.14, sadness 0.16, valence -0.4
      any: [run tight, run big, run narrow, run short, ride up, dig into * skin, pinch * toes, give <me> blisters,
        give <me> a rash, give <me> a headache, make <me> break out, dry out * skin, irritate * skin, shapeless, boxy,
        undersized, smaller than expected, smaller than * thought, thinner than expected]
    - value: disgust 0.3, anger 0.14, valence -0.46
      any: [chemical taste, plastic smell, plastic taste, metallic taste, sticky residue, greasy residue,
        leave * residue, leave streaks, streaky, clumpy, cakey, goopy, overpowering]
    - value: anger 0.24, sadness 0.22, valence -0.5
      any: [did nothing for, does nothing for, no noticeable difference, no improvement, "didn't notice * difference",
        "didn't see * difference", "didn't help at all", made it worse, not fit for purpose, ineffectual, underdeliver,
        overpromise, fail to deliver, fail to impress, nothing like the description, not as shown, not as expected,
        wanted to like, wanted to love]
  fair-prices:
    doc: Prices thought fair.
    is: [opinion]
    entries:
    - value: joy 0.3, valence 0.56
      any: [great price, good price, best price, unbeatable price, "can't beat the price", "get * money's worth",
        worth the investment, worth the extra, worth the cost, worth the splurge, worth the upgrade, worth the trip,
        worth the drive, worth a visit, worth checking out, cheap at twice the price, best value, best bang]
    - value: joy 0.14, valence 0.38
      any: [fair price, reasonable price, low price, competitively priced, attractively priced, fraction of the price,
        fraction of the cost, "won't break the bank", "doesn't break the bank", without breaking the bank,
        easy on the wallet, wallet friendly, money saver, cheap and cheerful, dirt cheap, affordability, free of charge,
        no extra cost, no hidden fees]
  regretted-purchases:
    doc: Money thought badly spent.
    is: [opinion]
    kind: disapproval
    entries:
    - value: anger 0.36, disgust 0.16, sadness 0.2, valence -0.62
      any: [throw money down, flush * money, burn * money, hard earned money, not worth a penny, not worth a dime,
        not worth the hassle, regret buying, regret purchasing, "wish i hadn't bought", wish i never bought,
        should have read the reviews, should have listened to the reviews, "don't be fooled", "don't believe the hype",
        "don't fall for", "don't make the same mistake", do not purchase]
    - value: anger 0.42, disgust 0.26, sadness 0.12, valence -0.7
      any: [if i could give zero, if i could give * zero, negative stars, minus stars, straight in the trash,
        straight in the bin, straight to the trash, belongs in the trash, belongs in the bin, expensive paperweight,
        stay far away, "wouldn't buy * again", "won't buy * again", "won't order * again", last time i buy,
        last time i order, fake review, paid review]
    - value: anger 0.16, sadness 0.18, valence -0.42
      any: [be returning it, be returning this, sending it back, going back to the store, ask for a refund,
        request a refund, gathering dust, collecting dust, had to replace, had to throw * away, second replacement,
        third replacement, pay through the nose, overpay, jack up * price, shrinkflation, too expensive, bit steep,
        on the pricey side]
