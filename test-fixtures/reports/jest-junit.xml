<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="3" failures="1" errors="0" time="0.416">
  <testsuite name="price" errors="0" failures="1" skipped="1" timestamp="2027-01-04T13:05:00" time="0.328" tests="3">
    <testcase classname="price for members is lower" name="price for members is lower" time="0.002">
    </testcase>
    <testcase classname="price for members is rounded" name="price for members is rounded" time="0.002">
      <failure>Error: expect(received).toBe(expected) // Object.is equality

Expected: 5
Received: 4.5
    at Object.toBe (/build/shop/web/test/price.test.js:5:53)
    at Promise.then.completed (/build/node_modules/jest-circus/build/utils.js:298:28)
    at new Promise (&lt;anonymous&gt;)
    at callAsyncCircusFn (/build/node_modules/jest-circus/build/utils.js:231:10)
    at _callCircusTest (/build/node_modules/jest-circus/build/run.js:316:40)
    at _runTest (/build/node_modules/jest-circus/build/run.js:252:3)
    at _runTestsForDescribeBlock (/build/node_modules/jest-circus/build/run.js:126:9)
    at _runTestsForDescribeBlock (/build/node_modules/jest-circus/build/run.js:121:9)
    at _runTestsForDescribeBlock (/build/node_modules/jest-circus/build/run.js:121:9)
    at run (/build/node_modules/jest-circus/build/run.js:71:3)
    at runAndTransformResultsToJestFormat (/build/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    at jestAdapter (/build/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    at runTestInternal (/build/node_modules/jest-runner/build/runTest.js:367:16)
    at runTest (/build/node_modules/jest-runner/build/runTest.js:444:34)</failure>
    </testcase>
    <testcase classname="price for members is taxed" name="price for members is taxed" time="0">
      <skipped/>
    </testcase>
    <testcase classname="price for members is shown" name="price for members is shown" time="0">
    </testcase>
  </testsuite>
</testsuites>