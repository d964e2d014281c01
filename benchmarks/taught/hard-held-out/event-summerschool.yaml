- taught: ["can you provide a visa invitation letter?", "I need a visa for Japan, will you help"]
  answer: "Yes. Once you accept your place, RIKEN will send the invitation letter and supporting documents for your visa application."
  same: ["visa support?", "The Japanese embassy wants a letter from the host. Can you issue one?", "do you give invitaton letters", "will you send paperwork for my visa"]
  other: ["will you pay my visa fee?", "do Canadians need a visa for Japan", "how long should the cover letter be", "can you provide a recommendation letter afterwards?"]
- taught: ["when will I hear if I'm accepted?", "decision date", "when are the results announced"]
  answer: "We'll email every applicant by May 30th, whatever the outcome."
  same: ["when do notifications go out", "I applied in April and haven't heard anything. When should I expect news?", "how long until i know if i got in", "acceptance emails when"]
  other: ["when is the application deadline?", "by when must I accept my place", "when will the group projects be announced", "is there a talk on decision making"]
- taught: ["can I attend online?"]
  answer: "No, COSMOS is in person only and there's no livestream."
  same: ["is there a virtual option", "I can't travel to Tokyo, could I join over Zoom?", "remote participation possible?", "will it be streamed live"]
  other: ["can I apply online?", "do I have to attend in person?", "are past talks online", "can I attend twice"]
- taught: ["do I get a certificate?", "proof of attendance"]
  answer: "Yes, everyone who completes the week receives a signed certificate of attendance on Friday."
  same: ["is there a certificate of participation", "My department needs a document showing I took part. Will you give me one?", "certficate at the end?", "will we get something confirming we attended"]
  other: ["do I need an English certificate to apply?", "do I need proof of enrolment", "is attendance free", "do I get a t-shirt?"]
- taught: ["does it count for ECTS credits?"]
  answer: "We don't award credits ourselves. The school is about 35 hours of work, and some universities have recognised that as 2 ECTS, so ask yours."
  same: ["how many ects", "can I get course credit for this", "Will the summer school count towards my PhD coursework requirements?", "is it credit bearing"]
  other: ["can I use a credit card in Tokyo", "how do I credit your notebooks in a paper", "does the cover letter count toward the page limit", "who gets credit for the photo on the home page"]
- taught: ["what size should my poster be?", "poster format", "portrait or landscape poster"]
  answer: "A0, portrait (841 x 1189 mm)."
  same: ["poster dimensions", "how big can the poster be", "I'm about to lay out my poster, which paper size and orientation do you want?", "a0 or a1?"]
  other: ["when is the poster session?", "where can I print my poster", "what format should my application be", "what size are the project groups"]
- taught: ["are meals provided?", "is food included"]
  answer: "Lunch and coffee breaks are covered every day, plus Monday's reception. Breakfast and the other dinners are on your own."
  same: ["do we get free lunch", "Should I budget for food during the week?", "which meals do you cover", "is dinner included"]
  other: ["is accommodation included?", "are there halal meals", "what time is lunch", "is there a talk on food foraging"]
- taught: ["how many students do you accept?", "number of places"]
  answer: "About 40."
  same: ["how many participants will there be", "cohort size", "Roughly how many spots are available this year?", "how many ppl get in"]
  other: ["how many people applied last time?", "do you accept master's students", "how many students share a room", "how many instructors are there"]
- taught: ["can I bring my partner to stay in the accommodation?"]
  answer: "No, the rooms are for participants only. Anyone travelling with you will need to book a hotel."
  same: ["can my wife stay in my room", "are guests allowed to stay overnight in the housing", "My boyfriend is coming to Japan too, could he sleep at the lodging you provide?", "plus one in the accomodation?"]
  other: ["can I choose my project partner", "is the accommodation for participants only?", "can I stay in the accommodation an extra night", "is the accommodation free"]
- taught: ["do I need to speak Japanese?", "is Japanese required"]
  answer: "No, everything is taught in English."
  same: ["must I know japanese to take part", "I don't know a word of Japanese, will that be a problem?", "are the lectures in Japanese", "is japanese necesary"]
  other: ["do I need to speak English?", "do I need to know R", "can Japanese students apply", "do I need to speak at the poster session"]
- taught: ["do I need to bring a laptop?", "should I bring my own computer"]
  answer: "Yes, please bring your own, with R and RStudio installed. We have no machines to lend."
  same: ["laptop required?", "Will I need my MacBook for the tutorials?", "is it bring your own device", "do i have to take a laptop with me"]
  other: ["are computers provided?", "do I need to bring towels?", "do I need a computer science background", "what plug adapter do I need for my laptop"]
- taught: ["will there be a COSMOS 2026?", "when is the next edition", "is it running again next year"]
  answer: "We hope to run it again in 2026, but funding and dates aren't settled. We'll announce it here first."
  same: ["cosmos 2026 dates", "I can't make it this year, will there be another chance?", "any plans for a future summer school", "will you hold it again after tokyo"]
  other: ["when is COSMOS 2025?", "who spoke at COSMOS 2023", "when was the first edition", "is there a running route near the venue"]
- taught: ["can I submit a late application?"]
  answer: "Sorry, no. Review starts right after April 25th, so we can't make exceptions."
  same: ["I missed the deadline, can I still apply?", "any chance of an extension on applying", "would you accept my pdf two days after the due date", "late aplications ok?"]
  other: ["can I arrive late on Monday?", "is the application deadline strict?", "what do I submit with my application", "can I edit my application after submitting"]
- taught: ["how do I get from the airport to the venue?", "directions from Narita", "train from Haneda"]
  answer: "From Narita or Haneda, take the train to Ikebukuro, then the Tobu Tojo line to Wakoshi. It's a 15-minute walk from there, so allow about two hours in all."
  same: ["I land at Haneda, what's the best way to reach you?", "airport to campus route", "which trains do i take after landing in tokyo", "how long is the trip from narita to the summer school"]
  other: ["how much is the train from Narita", "do you pay for travel?", "which airline should I fly with", "how do I get from the venue to Kyoto"]
- taught: ["when is the travel stipend paid?", "do I get the travel money before or after"]
  answer: "It's paid by bank transfer about six weeks after the school ends, so you'll need to cover your ticket first."
  same: ["how long does reimbursement take", "Can the stipend be paid in advance, or do I front the flight myself?", "when will i get my airfare back", "stipend payout date"]
  other: ["how much is the travel stipend?", "is there a travel stipend", "when should I book my flight", "is the stipend taxable"]
- taught: ["is childcare available?"]
  answer: "We have no childcare on site, but we can contribute up to 30,000 yen towards a sitter. Tell us when you accept your place."
  same: ["any support for parents with young kids", "I'd be travelling with my toddler, is there someone to look after her during sessions?", "daycare?", "do you help with babysitting costs"]
  other: ["is research on children relevant to the school", "is medical care available?", "is this a summer school for kids", "is wifi available"]
- taught: ["is there a waitlist?", "if I'm rejected can I still get a spot when someone drops out"]
  answer: "Yes, we keep a short ranked waitlist and offer any freed places until the end of August."
  same: ["do you have a reserve list", "Do cancelled places go to other applicants?", "waiting list?", "do you keep alternates in case people withdraw"]
  other: ["what is my position on the waitlist", "is there a reading list?", "can I get feedback if I'm rejected", "how do I drop out"]
- taught: ["can I get a single room?", "I'd prefer not to share a room"]
  answer: "The few singles we have are kept for medical or accessibility needs. Otherwise, you're welcome to book a hotel at your own cost."
  same: ["private room possible?", "Could I have a bedroom to myself?", "do i have to have a roommate", "can i upgrade to my own room"]
  other: ["can I choose who I share a room with", "can I attend a single day?", "which room is the keynote in", "does the application have to be a single pdf"]
- taught: ["do I need travel insurance?"]
  answer: "Yes. We don't insure participants, so please arrange your own travel and health cover for Japan."
  same: ["should I buy health insurance for the trip", "is insurance required", "Must I take out my own medical cover for the week?", "do i need to get insurence"]
  other: ["is travel insurance included?", "do I need vaccinations", "which insurance company do you recommend", "do you offer travel stipends"]
- taught: ["can I pick my own group project?", "how are the project groups assigned", "do we choose our project"]
  answer: "You rank your top three projects on Tuesday, and we form the teams from those rankings. Nearly everyone gets their first or second choice."
  same: ["how do you decide who works on which project", "project allocation", "Will I have a say in which project I end up on?", "are teams random or by preference"]
  other: ["what were the group projects in 2023?", "can I publish my group project", "how are applicants chosen", "are the group projects graded"]
