- taught: ["What is your notice period?", "how soon can you join", "are you an immediate joiner"]
  answer: "My notice period is 60 days, negotiable to 30 with a buyout."
  same: ["notice period pls", "Can he join within 30 days?", "earliest joining date", "if we make an offer when can you start"]
  other: ["when did you join Genpact", "What period were you at Qualitest?", "how soon do you reply to email", "can you write SQL joins"]
- taught: ["What is your expected CTC?", "salary expectations"]
  answer: "I'm expecting 30 to 34 LPA fixed, depending on the role."
  same: ["expected package?", "How much salary is he looking for?", "what's your ECTC", "what compensation would you want for a lead SDET role"]
  other: ["what is your current CTC", "What are your expectations from a team?", "have you tested payroll software", "which npm packages do you use"]
- taught: ["Are you looking for a job change?", "is Ashutosh open to new opportunities", "open to work?"]
  answer: "Yes, I'm open to full-time Lead SDET and QA Architect roles. Email me the JD."
  same: ["are you actively job hunting", "Would you be interested in a new SDET position?", "is he planning to switch companies", "are you available for a full time role"]
  other: ["what is your current job", "Are there any openings in your team?", "why did you leave Loconav", "have you done open source work"]
- taught: ["Are you willing to relocate?", "can you move to Bangalore"]
  answer: "I can relocate to Bengaluru, Hyderabad or Pune. I'm not looking to move abroad right now."
  same: ["open to relocation?", "Would he shift to Pune for a job?", "the role is in Hyderabad, would you move", "would you consider moving out of NCR"]
  other: ["where are you located", "Why did you move from Selenium to Playwright?", "are you willing to work night shifts", "have you ever worked in Bangalore"]
- taught: ["Do you prefer remote or office?", "are you ok with hybrid", "can you work from office"]
  answer: "I prefer remote or hybrid, with at most three days a week in the office."
  same: ["is 5 days WFO fine for you", "Are you only looking for work from home?", "preferred work mode", "would he take a fully remote job"]
  other: ["have you built a hybrid framework", "Have you used Selenium RemoteWebDriver?", "do you prefer Java or JavaScript", "where is the Genpact office"]
- taught: ["Do you do freelance work?", "can I hire you part time to automate our tests"]
  answer: "Yes, I take small freelance automation projects on weekends, about 10 hours a week."
  same: ["are you available for freelancing", "Would you take on a side project?", "we need a tester for a few hours a week, interested?", "does he accept short term gigs"]
  other: ["what projects have you worked on", "How much time does automation save?", "do you do manual testing", "have you hired testers before"]
- taught: ["Are you ISTQB certified?", "what certifications do you have"]
  answer: "I hold ISTQB Foundation Level (2019) and ISTQB Advanced Test Automation Engineer (2023)."
  same: ["any certifications", "Does he have ISTQB?", "list your testing certificates", "do you hold any professional QA certs"]
  other: ["what degrees do you have", "How do you handle SSL certificate errors in Selenium?", "how much does the ISTQB exam cost", "have you won any awards"]
- taught: ["Do you have performance testing experience?", "have you used JMeter", "can you do load testing"]
  answer: "Yes, about two years of JMeter at Loconav, load testing GPS APIs at up to 5,000 concurrent users, plus a little k6."
  same: ["do you know jmeter", "Has he done any load or stress testing?", "experience with perf testing tools", "can you test how our API handles heavy traffic"]
  other: ["do you have security testing experience", "How was your last performance review?", "have you used Jenkins", "how do you handle a heavy workload"]
- taught: ["Do you know Cypress?", "have you worked with Cypress"]
  answer: "I built one proof of concept in Cypress but haven't used it on a production project."
  same: ["any cypress experience", "Our tests are in Cypress, is he familiar with it?", "can you write cypress tests", "how many years of Cypress"]
  other: ["do you know Playwright", "Have you worked with Cucumber?", "how many years of Selenium", "have you worked with Cengage"]
- taught: ["Do you know Python?", "can you write tests in Python"]
  answer: "Basic Python only. I can write simple pytest scripts, but it isn't one of my main languages."
  same: ["python experience?", "Is he comfortable coding in Python?", "have you used pytest", "our framework is python based, could you work on it"]
  other: ["do you know C#", "Can you write tests in Java?", "can you write test plans", "do you know Postman"]
- taught: ["Do you offer training?", "can you teach me automation testing", "do you mentor people"]
  answer: "I mentor a few people one-on-one on Sundays, covering Selenium, Playwright and API testing. Message me on LinkedIn for a slot."
  same: ["do you take selenium classes", "I'm a manual tester, can you guide me into automation?", "is 1:1 mentorship available", "does he give coaching on Playwright"]
  other: ["where did you learn automation testing", "Who was your mentor?", "have you tested e-learning platforms", "have you trained any ML models"]
- taught: ["Can you refer me at Genpact?", "can I get a referral"]
  answer: "Send me the job ID and your resume on LinkedIn. If it's a good match I'll refer you."
  same: ["please refer me for a QA opening in your company", "Do you give referrals?", "need a genpact referral", "could you put my resume forward internally"]
  other: ["can you provide references from past managers", "What do you do at Genpact?", "can I get your resume", "which books do you refer to for testing"]
- taught: ["Have you led a team?", "how many people have you managed"]
  answer: "Yes, I lead five QA engineers at Genpact and led three at Loconav."
  same: ["any team handling experience", "What size team does he lead?", "do you have direct reports", "do you have people management experience"]
  other: ["are you a team player", "Which test management tools have you used?", "how many companies have you worked for", "how do you manage test data"]
- taught: ["When are you available for an interview?", "can we schedule a call", "best time to talk"]
  answer: "Weekdays after 6 pm IST or any time on Saturday. Email me a couple of slots and I'll confirm."
  same: ["are you free for a quick call tomorrow", "Share your availability for a technical round", "I'd like to set up an interview with Ashutosh", "what slots work for a screening call"]
  other: ["what questions are asked in SDET interviews", "Can you schedule tests in Jenkins?", "how do you validate an API call", "have you given any talks"]
- taught: ["Do you have a US visa?", "are you authorized to work in the United States"]
  answer: "I have a B1/B2 visitor visa valid until 2032 but no US work authorization, so I'd need sponsorship."
  same: ["do you hold an H1B", "Would he need sponsorship for the US?", "US visa status", "can you legally work in America"]
  other: ["have you worked with US clients", "Can you work US hours?", "have you tested Visa card payments", "how do you test authorization in APIs"]
