- taught: ["what is your notice period?", "how soon can you join"]
  answer: "60 days, which can come down to 30 with a buyout."
  same: ["notice period pls", "If we made an offer today, when could he start?", "earliest joining time", "how much notice does Ashutosh have to serve"]
  other: ["what period did you work at Qualitest", "when did you join Genpact?", "how soon do you reply to emails", "what probation period would you accept"]
- taught: ["are you open to new job opportunities?", "is he looking for a job", "open to work?"]
  answer: "Yes, I'm happy to hear about lead SDET and test architect roles. Send me the job description by email."
  same: ["are you looking for a change", "Hi, I'm a recruiter with a QA lead opening. Would you be interested?", "is ashutosh on the job market", "would you consider switching companies"]
  other: ["what is your current job?", "do you have any job openings on your team", "why are you looking for a change", "do you contribute to open source"]
- taught: ["what is your expected salary?"]
  answer: "Around 32 to 36 LPA, depending on the role and the rest of the package."
  same: ["expected CTC", "what compensation are you looking for", "What package would it take to hire him full time?", "salery expectations?"]
  other: ["what is your current salary?", "what do you expect from a manager", "what's the average salary of a junior tester", "how do you compare expected and actual results"]
- taught: ["are you willing to relocate?", "would you move to Bangalore"]
  answer: "I'd move to Bengaluru, Pune or Hyderabad for the right role, but I'm not looking to leave India."
  same: ["open to relocation?", "The position is in Pune, can he shift there?", "which cities would you move to", "would you relocate abroad"]
  other: ["why did you move to Genpact", "are you willing to travel for client visits?", "would you move into development", "how do you locate dynamic elements"]
- taught: ["do you take freelance projects?", "can I hire you for a part time gig", "contract testing work on the side"]
  answer: "Yes, small ones, up to about ten hours a week, in the evenings and at weekends."
  same: ["available for freelancing?", "We're a startup and need someone a few hours a week to write tests. Could you do it?", "does he do side projects for clients", "do u freelance"]
  other: ["what is your freelance hourly rate?", "what are your major projects", "do you know contract testing with Pact", "do you only do full time work?"]
- taught: ["are you ISTQB certified?"]
  answer: "Yes. Foundation Level in 2019 and Advanced Test Automation Engineer in 2023."
  same: ["istqb?", "does he hold an ISTQB certificate", "Our client insists on ISTQB, have you passed it?", "do you have any software testing certification"]
  other: ["are you AWS certified?", "how do I prepare for the ISTQB exam", "what degree do you have", "are you a certified scrum master"]
- taught: ["have you used Cypress?", "cypress experience"]
  answer: "Only in a proof of concept. We picked Playwright in the end, so I haven't run it in production."
  same: ["do you know cypress", "Our suite is written in Cypress.io, how familiar is he with it?", "any hands on with cypres", "ever automated with Cypress"]
  other: ["have you used Selenium?", "WebdriverIO experience", "how do I install Cypress", "is Cypress free"]
- taught: ["do you do performance testing?", "JMeter experience", "have you done load tests"]
  answer: "Yes, I ran JMeter load tests on Loconav's tracking APIs for two years, at up to 5,000 concurrent users."
  same: ["can he stress test an API", "do you know jmeter", "We need to find out how much traffic our backend can take. Have you done that kind of testing?", "perf testing skills?"]
  other: ["do you do security testing?", "how was your last performance review", "this page is slow to load", "have you done API testing"]
- taught: ["do you mentor junior testers?", "can you be my mentor"]
  answer: "I take two mentees at a time, free of charge. Message me on LinkedIn with where you are and what you want to learn."
  same: ["mentorship available?", "I'm a manual tester trying to get into automation, could you guide me?", "do you offer 1:1 career coaching for QAs", "looking for an sdet mentor"]
  other: ["who was your mentor", "do you hire junior testers?", "can you be my reference", "were you ever a junior tester"]
- taught: ["can you refer me at Genpact?"]
  answer: "I only refer people I've worked with, sorry. Please apply through the Genpact careers page."
  same: ["need a referral", "Sir, I saw a QA opening in your company, could you put my name forward?", "do you give employee referrals", "genpact referal please"]
  other: ["what do you do at Genpact?", "can you provide references from past managers", "what is Genpact's interview process", "can you refer me to a good Selenium book"]
- taught: ["do you prefer remote or office?", "are you ok with hybrid", "work from home preference"]
  answer: "Remote or hybrid, with up to three days a week in the office."
  same: ["preferred work mode", "Would he come on site two days a week, or is it WFH only?", "how many days can you come to office", "remote, hybrid or onsite?"]
  other: ["have you built a hybrid framework", "do you prefer Java or JavaScript?", "have you used RemoteWebDriver", "where is your current office"]
- taught: ["what languages do you speak?"]
  answer: "Hindi is my first language and I'm fluent in English."
  same: ["spoken languages", "is he fluent in english", "Can we hold the call in Hindi?", "whats your mother tongue"]
  other: ["what languages do you code in?", "do you speak at conferences", "have you tested multi-language apps", "which language is best for automation"]
- taught: ["have you led a team?", "how many people have you managed"]
  answer: "I lead six QA engineers at the moment, and led three at Loconav."
  same: ["team handling experience", "what size team does he run", "This role has direct reports. Have you managed testers before?", "any people management background"]
  other: ["have you used Microsoft Teams?", "how many years of experience do you have", "how do you manage test data", "how many people work at Genpact"]
- taught: ["when are you available for an interview?", "best time to call you"]
  answer: "Weekdays after 6:30pm IST, or Saturday mornings. A day's warning helps."
  same: ["interview slots?", "I'd like to set up a screening call, what times suit you?", "when is he free for a chat", "good time to schedule the technical round"]
  other: ["what's your phone number", "can you share common SDET interview questions", "have you conducted interviews", "best time to run regression tests"]
- taught: ["do you have a US work visa?"]
  answer: "No. I'm an Indian citizen and would need sponsorship to work in the States."
  same: ["is he authorized to work in the US", "h1b holder?", "Do you already hold a green card or an American work permit?", "can you legally work in the united states"]
  other: ["would you need sponsorship to work in the US?", "have you worked with US clients", "have you tested Visa card payments", "do you have a UK visitor visa?"]
- taught: ["can you work night shifts?", "are you ok with US hours", "shift timings flexibility"]
  answer: "I can overlap with other time zones until 11pm IST, but I don't do full nights."
  same: ["would you do a graveyard shift", "Our team is in New York, how late can he stay online?", "ok with working EST timings?", "nightshift possible"]
  other: ["what is shift left testing", "do you run nightly builds", "can you work on Sundays?", "how many hours does your regression suite take"]
- taught: ["why did you leave Loconav?"]
  answer: "I wanted to own QA for a whole product and work with Playwright, and Genpact offered both. We parted on good terms."
  same: ["reason for leaving loconav", "what made him quit his previous company", "What prompted the switch from Loconav to Genpact?", "why'd you leave your last job"]
  other: ["when did you leave Loconav?", "why did you leave Qualitest?", "what did you do at Loconav", "why did you choose testing"]
- taught: ["do you know Python?", "pytest experience"]
  answer: "Enough for scripts and small pytest suites. Java and JavaScript are much stronger."
  same: ["can he code in python", "how good is your pyhton", "Our framework is Python based, would you be comfortable with it?", "have you written tests with pytest"]
  other: ["do you know C#?", "TestNG experience", "where can I learn Python", "do you know MySQL"]
- taught: ["can I use your portfolio design for my own site?", "is this website's template free to copy"]
  answer: "Go ahead, it's MIT licensed. Fork it from my GitHub and take out my personal details."
  same: ["may I fork this site", "Love the layout! Mind if I reuse it for my resume page?", "can i clone ur portfolio", "is it ok to borrow the code of this website"]
  other: ["can you design a portfolio for me", "do you have a test plan template", "which design patterns do you use", "where is this website hosted"]
- taught: ["do you have a blog?", "where can I read your articles"]
  answer: "Yes, I post about test automation on Medium roughly once a month, as @ashutosh-sdet."
  same: ["does he write about testing anywhere", "blog?", "I'd like to read some of your posts, do you publish any?", "are you on medium"]
  other: ["do you have a YouTube channel?", "do you have a GitHub", "can I write a guest post for your blog", "which testing blogs do you read"]
