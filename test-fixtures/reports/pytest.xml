<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="1" skipped="1" tests="3" time="0.050" timestamp="2027-01-04T13:05:05.936048+00:00" hostname="host"><testcase classname="tests.test_price.TestPrice" name="test_is_lower" time="0.001" /><testcase classname="tests.test_price.TestPrice" name="test_is_rounded" time="0.001"><failure message="assert 4.5 == 5&#10; +  where 4.5 = price(5, True)">self = &lt;test_price.TestPrice object at 0x7f62650b6180&gt;

&gt;   def test_is_rounded(self): assert price(5, True) == 5
                               ^^^^^^^^^^^^^^^^^^^^^^^^^^
E   assert 4.5 == 5
E    +  where 4.5 = price(5, True)

tests/test_price.py:5: AssertionError</failure></testcase><testcase classname="tests.test_price" name="test_is_taxed" time="0.000"><skipped type="pytest.skip" message="no tax yet">/build/shop/api/tests/test_price.py:6: no tax yet</skipped></testcase></testsuite></testsuites>