# What the reader of a headline feels at words of business and money. The values are model-labelled.
classes:
  news-bad-economy:
    doc: Falling markets and rising costs.
    is: [misfortune]
    entries:
    - value: fear 0.34, sadness 0.32, anger 0.14, surprise 0.1, valence -0.5
      any: [recession, bankrupt, bankruptcy, foreclosure, downturn, credit crunch, insolvent]
    - value: sadness 0.4, anger 0.24, fear 0.24, surprise 0.08, valence -0.52
      any: [layoff, lay off, job cut, cut * job, job loss, unemployment, jobless, unemployed, redundancy]
    - value: sadness 0.24, fear 0.24, surprise 0.2, anger 0.06, valence -0.36
      any: [plunge, plummet, tumble, slump, dive, nosedive, sell-off, selloff, crumble]
      verb: [tank]
    - value: sadness 0.16, fear 0.12, surprise 0.08, anger 0.05, valence -0.22
      any: [fall, drop, decline, slide, slip, dip, shrink, slowdown, sag, downgrade, low, dwindle]
    - value: fear 0.2, sadness 0.2, anger 0.15, valence -0.34
      any: [debt, deficit, inflation, shortage, shortfall, austerity, default, squeeze, crunch]
    - value: anger 0.22, sadness 0.14, fear 0.12, surprise 0.09, valence -0.28
      any: [hike, tax hike, price hike, price rise]
    - value: anger 0.11, sadness 0.09, fear 0.07, valence -0.14
      any: [tax, tariff, fee, cost, cut, bailout, spending]
    - value: fear 0.38, sadness 0.34, anger 0.16, surprise 0.16, disgust 0.04, valence -0.54
      any: [financial crisis, economic crisis, debt crisis, housing crisis, mortgage crisis, banking crisis,
        energy crisis, market crash, stock market crash, bear market, great depression, hyperinflation, stagflation,
        bank run, go bankrupt, go bust, go under, go broke, insolvency, receivership, liquidation, out of business,
        bubble burst, foreclose, repossess, repossession, subprime, free fall, freefall, housing slump]
    - value: sadness 0.38, anger 0.24, fear 0.22, surprise 0.1, disgust 0.06, valence -0.5
      any: [slash * job, axe * job, ax * job, shed * job, eliminate * job, lose * job, jobs lost, jobs to go, laid off,
        pink slip, out of work, joblessness, plant closure, plant closing, close * plant, close * factory,
        close * store, pay cut, wage cut, budget cut, spending cut, benefit cut, pension cut, pay freeze, wage freeze,
        furlough, outsource, outsourcing, offshoring, unpaid, underpaid, low wage, low pay, penniless, cash strapped,
        make ends meet]
    - value: sadness 0.2, fear 0.16, surprise 0.12, anger 0.06, disgust 0.01, valence -0.28
      any: [profit warning, post * loss, report * loss, net loss, quarterly loss, in the red, red ink, write down,
        writedown, write off, miss * forecast, miss * estimate, miss * target, lower than expected, worse than expected,
        weak demand, weak sales, stagnate, stagnant, stagnation, contraction, deflation, devalue, devaluation,
        depreciate, bearish, record low, lowest, slower, slowing, soften, cool off, glut, trade gap, trade deficit,
        budget deficit, arrears, indebted, overdraft, junk status, headwind, edge down, edge lower, end lower,
        close lower]
    - value: anger 0.24, sadness 0.16, fear 0.14, surprise 0.1, disgust 0.08, valence -0.32
      any: [tax increase, tax rise, raise * tax, new tax, higher tax, rate hike, rate rise, raise * rate, fare hike,
        fare increase, price increase, raise * price, higher price, high price, soaring price, cost of living, levy,
        cost overrun, over budget, monopoly, golden parachute, pay gap, wage gap, income gap, wealth gap, disparity,
        loan shark]
    - value: fear 0.07, anger 0.06, sadness 0.06, surprise 0.04, disgust 0.01, valence -0.1
      any: [price, gas price, oil price, fuel price, petrol price, interest rate, mortgage, loan, rent, tuition, fare,
        expense, taxpayer, owe, borrowing, restructure, restructuring, hostile takeover, hostile bid, scarce, scarcity]
    - value: sadness 0.22, fear 0.18, anger 0.14, surprise 0.1, disgust 0.04, valence -0.34
      any: [jobless claim, jobless rate, unemployment rate, cost cutting, belt tightening, bad loan, bad debt,
        credit card debt, student debt, housing bubble, delist, overdrawn, shortchange, wipe * off]
  news-good-economy:
    doc: Growth and gain.
    is: [achievement]
    entries:
    - value: joy 0.28, surprise 0.2, valence 0.32
      any: [soar, boom, booming, thrive, flourish, prosper, prosperity, rebound, bonanza, record high, all-time high]
    - value: joy 0.26, surprise 0.09, valence 0.32
      any: [boost, gain, profit, growth, improve, recover, recovery, progress, upgrade, strengthen, opportunity,
        pay rise, pay raise, tax cut]
    - value: surprise 0.18, joy 0.12, fear 0.08, valence 0.06
      any: [surge, jump, leap, double, triple, skyrocket, spike]
    - value: joy 0.11, surprise 0.08, valence 0.11
      any: [rise, grow, climb, expand, expansion, increase, raise, lift, rally, strong, invest, investment, hire,
        earnings, cheap, cheaper, discount, savings]
    - value: surprise 0.16, joy 0.12, valence 0.12
      any: [million, billion, trillion, millionaire, billionaire, fortune, rich, richest, wealth, auction, fetch]
    - value: surprise 0.08, joy 0.05, valence 0.05
      any: [buy, sell, sale, merger, merge, takeover, acquire, acquisition, buyout, cash, money, startup]
    - value: joy 0.34, surprise 0.2, fear 0.01, valence 0.38
      any: [record profit, record sales, record earnings, beat * forecast, beat * estimate, beat * expectation,
        top * estimate, top * forecast, bull market, bullish, upturn, upswing, uptick, economic growth,
        economic recovery, job growth, job creation, create * job, add * job, new jobs, full employment, wage rise,
        wage increase, pay increase, pay hike, tax break, tax relief, tax rebate, price cut, cut * price, slash * price,
        lower price, rate cut, surplus, profitable, profitability, lucrative, prosperous, bumper, in the black,
        new high, fresh high, best seller, bestseller, best selling, sell out, sold out, pay off]
    - value: joy 0.18, surprise 0.09, fear 0.01, valence 0.2
      any: [dividend, revenue, productivity, competitive, stimulus, stimulate, incentive, bolster, buoy, spur, enhance,
        accelerate, stabilize, stabilise, pick up, edge up, edge higher, end higher, close higher, outsell,
        entrepreneur, venture, ipo, go public, joint venture, win * contract, free trade, trade deal, hiring,
        employment, coupon, low cost, save money, nest egg, harvest, abundant, abundance, plenty, high demand,
        make money]
    - value: surprise 0.3, joy 0.16, anger 0.02, disgust 0.02, valence 0.14
      any: [highest paid, best paid, most expensive, record price, record sum, multimillion, multibillion, megadeal,
        mega deal, whopping, tycoon, mogul, magnate, heiress, inherit, inheritance, mansion, yacht, lavish, extravagant,
        splurge, diamond, jewel, jewelry, jewellery, under the hammer, up for sale, up for auction, memorabilia,
        collector, gold rush]
    - value: surprise 0.06, joy 0.05, fear 0.01, sadness 0.01, valence 0.05
      any: [stock, market, investor, shareholder, business, company, economy, trade, export, retail, retailer, consumer,
        customer, shopper, brand, product, contract, stake, purchase, buyer, spin off, spinoff, franchise, outlook,
        quarterly, salary, income, pension, career, job, industry, factory, airline, advertising, marketing, rebrand]
    - value: surprise 0.06, joy 0.05, fear 0.01, sadness 0.01, valence 0.05
      any: [shares]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: sadness 0.16, fear 0.12, surprise 0.08, anger 0.05, valence -0.22
  any: [slow, sluggish]
- value: anger 0.22, sadness 0.14, fear 0.12, surprise 0.09, valence -0.28
  any: [costly, expensive, overcharge]
- value: sadness 0.2, fear 0.16, surprise 0.12, anger 0.06, disgust 0.01, valence -0.28
  any: [all time low, new low]
- value: anger 0.24, sadness 0.16, fear 0.14, surprise 0.1, disgust 0.08, valence -0.32
  any: [surcharge, hidden fee, overpriced, pricey, unaffordable]
- value: joy 0.26, surprise 0.09, valence 0.32
  any: [improvement, benefit, bonus]
- value: joy 0.11, surprise 0.08, valence 0.11
  any: [bargain, affordable]
- value: surprise 0.16, joy 0.12, valence 0.12
  any: [luxury]
- value: joy 0.34, surprise 0.2, fear 0.01, valence 0.38
  any: [exceed * expectation, better than expected, boon]
- value: joy 0.18, surprise 0.09, fear 0.01, valence 0.2
  any: [buoyant, perk up, perk, freebie, inexpensive]
- value: surprise 0.3, joy 0.16, anger 0.02, disgust 0.02, valence 0.14
  any: [opulent, priceless]
