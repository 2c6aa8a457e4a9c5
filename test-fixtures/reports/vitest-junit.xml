<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="5" failures="2" errors="0" time="0.008449227">
    <testsuite name="test/broken.test.js" timestamp="2027-01-04T13:05:01.942Z" hostname="host" tests="1" failures="1" errors="0" skipped="0" time="0">
        <testcase classname="test/broken.test.js" name="test/broken.test.js" time="0">
            <failure message="Cannot find module &apos;../src/missing&apos;
Require stack:
- /build/shop/web/test/broken.test.js" type="Error">
Error: Cannot find module &apos;../src/missing&apos;
Require stack:
- /build/shop/web/test/broken.test.js
 ❯ test/broken.test.js:1:1

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯
Serialized Error: { code: &apos;MODULE_NOT_FOUND&apos;, requireStack: [ &apos;/build/shop/web/test/broken.test.js&apos; ] }
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="test/price.test.js" timestamp="2027-01-04T13:05:01.947Z" hostname="host" tests="4" failures="1" errors="0" skipped="2" time="0.008449227">
        <testcase classname="test/price.test.js" name="price &gt; for members &gt; is lower" time="0.001161678">
        </testcase>
        <testcase classname="test/price.test.js" name="price &gt; for members &gt; is rounded" time="0.006273616">
            <failure message="expected 4.5 to be 5 // Object.is equality" type="AssertionError">
AssertionError: expected 4.5 to be 5 // Object.is equality

- Expected
+ Received

- 5
+ 4.5

 ❯ test/price.test.js:5:53
            </failure>
        </testcase>
        <testcase classname="test/price.test.js" name="price &gt; for members &gt; is taxed" time="0">
            <skipped/>
        </testcase>
        <testcase classname="test/price.test.js" name="price &gt; for members &gt; is shown" time="0">
            <skipped/>
        </testcase>
    </testsuite>
</testsuites>
