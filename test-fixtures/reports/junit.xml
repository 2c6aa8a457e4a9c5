<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="4" skipped="1" failures="1" errors="1" time="0.193" hostname="host" timestamp="2027-01-04T13:05:40">
<properties>
</properties>
<testcase name="breaks()" classname="shop.PriceTest" time="0.058">
<error message="no till" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: no till
]]></error>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.PriceTest]/[method:breaks()]
display-name: JUnit Jupiter > PriceTest > breaks()
]]></system-out>
</testcase>
<testcase name="isRounded()" classname="shop.PriceTest" time="0.059">
<failure message="expected: &lt;5&gt; but was: &lt;4&gt;" type="org.opentest4j.AssertionFailedError"><![CDATA[org.opentest4j.AssertionFailedError: expected: <5> but was: <4>
]]></failure>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.PriceTest]/[method:isRounded()]
display-name: JUnit Jupiter > PriceTest > isRounded()
]]></system-out>
</testcase>
<testcase name="isLower()" classname="shop.PriceTest" time="0.001">
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.PriceTest]/[method:isLower()]
display-name: JUnit Jupiter > PriceTest > isLower()
]]></system-out>
</testcase>
<testcase name="isTaxed()" classname="shop.PriceTest" time="0">
<skipped><![CDATA[no tax yet]]></skipped>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]/[class:shop.PriceTest]/[method:isTaxed()]
display-name: JUnit Jupiter > PriceTest > isTaxed()
]]></system-out>
</testcase>
<system-out><![CDATA[
unique-id: [engine:junit-jupiter]
display-name: JUnit Jupiter
]]></system-out>
</testsuite>
