- taught: ["where do I park?", "is there parking at the venue", "do I have to pay for parking"]
  answer: "Park in the big lot right outside the McKimmon Center. It's free for attendees and you don't need a permit."
  same: ["parking?", "I'm driving in from Greensboro, where can I leave the car", "do i need an NC State parking permit", "is parkign free"]
  other: ["can I park my RV there overnight", "is there a park nearby to go for a run", "does the lot have EV chargers", "where is the conference held"]
- taught: ["is lunch included?", "do you feed us at lunchtime"]
  answer: "Yes, a boxed lunch comes with every ticket."
  same: ["does my ticket cover lunch", "will lunch be provided", "do attendees get a midday meal", "Hi! Just checking whether you guys serve lunch at the con"]
  other: ["what time is the lunch break", "is breakfast included?", "do I have to pay extra for lunch", "can my company sponsor lunch"]
- taught: ["will the talks be recorded?"]
  answer: "We film every session unless the speaker opts out. Videos go up on our YouTube channel about a month later."
  same: ["can I watch the presentations afterwards", "are there going to be recordings", "if i miss a talk is there video of it later", "when do the talk videos get posted"]
  other: ["am I allowed to record a talk on my phone", "will the talks be captioned", "how do I submit a talk", "what's your attendance record"]
- taught: ["can I get a refund on my ticket", "I can't make it anymore, can I get my money back?", "refund policy"]
  answer: "Tickets are refundable until December 4. Request it from your Eventbrite order page. After that date we treat the money as a donation."
  same: ["how do i cancel my ticket and get reimbursed", "are tickets refundable", "Something came up at work and I need to return my ticket", "last day to ask for a refnud?"]
  other: ["can sponsors get a refund if they pull out", "are tickets on sale yet", "I never got my ticket email", "will you refund my flight if it snows"]
- taught: ["can I give my ticket to someone else?", "are tickets transferable"]
  answer: "Yes. Just change the name on the order any time before the event."
  same: ["can a coworker go in my place", "can i transfer my registration to a friend", "is it possible to switch the name on my ticket", "I'm sick, could my husband use my pass instead?"]
  other: ["can I pay by bank transfer", "can I roll my ticket over to 2027", "can someone else give my talk for me", "are tickets non-transferable?"]
- taught: ["is there a student discount?"]
  answer: "Students pay $10 with the code STUDENT26. Bring your school ID to check-in."
  same: ["student pricing", "I'm at Wake Tech, do I get a cheaper ticket?", "how much for college students", "any deal for undergrads"]
  other: ["is there a military discount?", "can students submit talks", "how much is a regular ticket", "do you have a group discount for companies"]
- taught: ["do I get CPE credits for attending", "does this count toward CISSP CPEs?", "continuing education credits"]
  answer: "Yes, the day is good for up to 7 CPEs. We email a certificate of attendance the following week so you can self-report."
  same: ["cpes?", "can I claim CEUs for my Security+ renewal", "Will I get proof of attendance for my ISC2 credits?", "can i earn cpe hours at bsides"]
  other: ["do you take credit cards", "can I sit the CISSP exam there", "does attending earn NC State college credit", "is there a talk about CPE naming in the NVD"]
- taught: ["is there a CTF this year?", "will you have capture the flag"]
  answer: "Yes! A jeopardy-style CTF runs from 10 to 4 in Room 5, with challenges for all levels."
  same: ["any hacking competition?", "are you running a ctf", "My team loves capture-the-flag, is one happening at the con?", "is there a CTF a newbie could play"]
  other: ["what are the CTF prizes", "is the CFP open this year?", "who won last year's CTF", "what's the max team size for capture the flag"]
- taught: ["how do I volunteer?", "do you need helpers on the day", "I'd like to help out at the event", "volunteer signup"]
  answer: "We can always use more hands. Email volunteers@bsidesrdu.org and we'll send you the shift sheet."
  same: ["can i be a volunteer", "who do I contact about working a shift at registration", "looking to lend a hand with setup, how do i join the crew", "voluntering opportunities"]
  other: ["do volunteers get in free", "how do I become a sponsor?", "how many volunteers did you have last year", "I need help logging in to Slack"]
- taught: ["what time do doors open"]
  answer: "Doors and check-in open at 7:45 am, and opening remarks are at 8:45."
  same: ["when does it start in the morning", "how early can I get in", "what time should i arrive for badge pickup", "start time?"]
  other: ["what time does it end", "what date is the conference", "when does the call for papers open", "what time can sponsors load in the day before"]
- taught: ["is there an after party?", "anything happening after the con"]
  answer: "Yes, at Raleigh Brewing from 6 pm. Your badge gets you in."
  same: ["afterparty?", "is there a happy hour once the talks are over", "will there be an evening social", "Are folks getting together for drinks afterwards?"]
  other: ["is there a party the night before", "is the after party open bar", "any talks on third party risk", "can my company sponsor the after party"]
- taught: ["which hotel should I stay at?", "do you have a room block", "hotels near the conference"]
  answer: "We don't have a room block, but the Aloft on Hillsborough Street and the StateView are both about five minutes' drive away."
  same: ["where to stay", "coming from out of town, any lodging suggestions?", "is there an official conference hotel", "recomended hotel close to mckimmon"]
  other: ["which room is the keynote in", "do you pay for speakers' hotels", "how much is a night at the Aloft", "restaurants near the conference"]
- taught: ["can I bring my kid?", "is there a minimum age"]
  answer: "Under-18s are welcome as long as a parent or guardian stays with them."
  same: ["can my 14 year old attend", "are minors allowed", "I'm 16, am I old enough to come?", "is it ok to bring children along"]
  other: ["is there childcare on site", "can I bring my dog?", "how much is a child's ticket", "is there a minimum donation"]
- taught: ["is the venue wheelchair accessible?"]
  answer: "Yes. Everything is on one level, with ramps at the main entrance and accessible restrooms."
  same: ["I use a mobility scooter, will I be able to get around?", "step free access?", "is the building ADA compliant", "can i get to all the rooms in a wheelchair"]
  other: ["is the venue accessible by bus", "can I borrow a wheelchair there", "will there be ASL interpreters", "are there a lot of stairs at the venue?"]
- taught: ["is there wifi", "how do I get online at the venue?"]
  answer: "Join the ncsu-guest network. It's free and there's no password."
  same: ["wifi password", "will attendees have internet access", "what's the SSID", "I need to take a work call on my laptop, is there a guest network?"]
  other: ["is there a wifi hacking village", "can I attend online", "are there power outlets in the rooms", "how do I join the Slack"]
- taught: ["can I buy a ticket at the door?", "do you take walk-ins", "on-site registration"]
  answer: "No, all tickets have to be bought online ahead of time."
  same: ["can i just show up and pay", "will you sell passes at the venue on the day", "Forgot to register. Can I pay at the front desk when I get there?", "door sales?"]
  other: ["do I have to buy my ticket in advance?", "are there door prizes", "which door do I go in", "can I buy a ticket online"]
- taught: ["when is the CFP deadline?", "when does the call for papers close"]
  answer: "October 15 at 11:59 pm Eastern."
  same: ["last day to submit a talk", "how long do I have to get my proposal in", "cfp closing date", "I'm still writing my abstract, when's it due?"]
  other: ["when is the sponsorship deadline?", "is the call for papers open", "when will I hear if my talk was accepted", "when do ticket sales close"]
- taught: ["how long are the talks?"]
  answer: "Regular slots are 45 minutes including Q&A. Lightning talks get 15."
  same: ["talk length", "how much time does each speaker get", "how many minutes should my presentation run", "how long is a speaking slot"]
  other: ["how many talks are there", "how long are the breaks", "how long should my abstract be", "how long has BSides RDU been running"]
- taught: ["do I get a t-shirt?", "is a shirt included with registration"]
  answer: "Shirts are sold separately, $20 at the merch table while they last."
  same: ["how much are the tshirts", "where can i buy a conference tee", "does the ticket come with a free shirt", "are you selling shirts this year"]
  other: ["what sizes do the shirts come in", "do I get an electronic badge?", "who designed this year's shirt", "can you mail a shirt to Canada"]
- taught: ["do I need to bring a laptop?"]
  answer: "Only if you plan to play the CTF or do something hands-on. You won't need one for the talks."
  same: ["is a laptop required", "should i pack my computer", "can I get by without a laptop", "First time here, will I need my own machine?"]
  other: ["do I need to bring ID?", "I left my laptop there, who do I call", "what laptop connectors do the projectors take", "can I borrow a laptop charger"]
- taught: ["is there a dress code", "what should I wear?"]
  answer: "Whatever's comfortable. Most people are in jeans and a hoodie."
  same: ["do i need a suit", "is it business casual", "attire?", "How dressed up do people get for this?"]
  other: ["is there a code of conduct", "is there a promo code", "do I have to wear a mask", "is there a coat check"]
- taught: ["will there be vegetarian food?", "do you have vegan meals", "I don't eat meat, is there an option for me"]
  answer: "Yes, pick vegetarian or vegan on the registration form and we'll have a meal set aside for you."
  same: ["veggie option?", "can I request a plant-based lunch", "is there anything meatless", "My colleague is vegan. Can you cater for her?"]
  other: ["will there be gluten free food?", "is the meat halal", "I have a peanut allergy, is the food safe", "any vegan restaurants in Raleigh for dinner"]
- taught: ["is there a lockpicking village?", "can I try lock picking there"]
  answer: "Yes, Oak City Locksport runs one all day, with picks and practice locks to borrow."
  same: ["lockpick village this year?", "will there be a locksport table", "I've always wanted to learn to pick locks, is that a thing at your con?", "any lockpiking"]
  other: ["is there a car hacking village?", "are there lockers", "are lock picks legal to carry in North Carolina", "how do you pick the talks"]
- taught: ["will there be recruiters?", "is this a good place to find a job", "career fair"]
  answer: "There's no formal job fair, but many sponsors are hiring and send recruiters to their tables. Bring a few resumes."
  same: ["are companies hiring at the event", "I'm job hunting, can I meet employers there?", "should i bring my resume", "any recruiting going on at bsides"]
  other: ["does BSides RDU have paid staff jobs", "what does a SOC analyst earn in Raleigh", "who were the 2025 sponsors", "when do talks resume after lunch"]
- taught: ["is it ok for beginners?"]
  answer: "Absolutely. About a third of our attendees are new to security, and one whole track is introductory."
  same: ["I have no infosec background, will I get anything out of it?", "newbie friendly?", "can I come if I'm just starting out in cyber", "are there entry level talks"]
  other: ["is it only for experts?", "do you accept first-time speakers", "which certification is best for beginners", "are there advanced talks on kernel exploitation"]
- taught: ["how many people attend?", "how big is the conference"]
  answer: "Around 700 last year, and we expect about the same."
  same: ["expected attendance", "what size crowd do you usually get", "number of attendees?", "roughly how many folks came in 2025"]
  other: ["how many people can I register at once", "how big is a sponsor booth", "how many tickets are left", "who is the conference for"]
- taught: ["is my donation tax deductible?", "are you a 501c3"]
  answer: "Yes, we're a registered 501(c)(3), so donations are deductible. A receipt with our EIN is emailed automatically."
  same: ["can I write off what I donate", "are you a registered nonprofit", "will i get a tax receipt if i give money", "does a gift to bsides count as a charitable contribution"]
  other: ["where do I donate", "is there sales tax on tickets", "what are donations spent on", "can I donate old hardware"]
- taught: ["when will the schedule be posted?"]
  answer: "The full agenda goes up in mid-November, once speakers have confirmed."
  same: ["when do you announce the lineup", "is the agenda out yet", "I can't find the list of talks, when's it coming?", "schedule release date"]
  other: ["can I schedule a call with the organizers", "when will the slides be posted?", "who has keynoted in the past", "what's the campus bus schedule"]
- taught: ["can I take photos?", "what's the photography policy"]
  answer: "Photos are fine, but ask everyone in the frame first. A red lanyard means please don't photograph me."
  same: ["are cameras allowed", "ok to snap some pics for linkedin?", "rules about taking pictures", "I'd like to bring my DSLR and shoot stills around the con, is that alright"]
  other: ["where are last year's photos", "do I need photo ID", "is there a headshot booth", "what's your privacy policy"]
- taught: ["how do I get there from the airport?", "best way from RDU airport to the venue"]
  answer: "Uber or Lyft is easiest: about 20 minutes and $25 from the airport."
  same: ["I'm flying in, how do I reach the McKimmon Center", "how far is the airport from the conference", "transport from airport", "whats a rideshare cost from the terminal to the con"]
  other: ["how do I get there from the Amtrak station?", "what does RDU stand for", "which airlines fly to Raleigh", "what's the name of the venue"]
