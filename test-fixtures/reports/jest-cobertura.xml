<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "http://cobertura.sourceforge.net/xml/coverage-04.dtd">
<coverage lines-valid="6" lines-covered="3" line-rate="0.5" branches-valid="4" branches-covered="2" branch-rate="0.5" timestamp="1799067901059" complexity="0" version="0.1">
  <sources>
    <source>/build/shop/web</source>
  </sources>
  <packages>
    <package name="main" line-rate="0.5" branch-rate="0.5">
      <classes>
        <class name="price.js" filename="src/price.js" line-rate="0.5" branch-rate="0.5">
          <methods>
            <method name="price" hits="2" signature="()V">
              <lines>
                <line number="1" hits="2"/>
              </lines>
            </method>
            <method name="refund" hits="0" signature="()V">
              <lines>
                <line number="9" hits="0"/>
              </lines>
            </method>
          </methods>
          <lines>
            <line number="2" hits="2" branch="true" condition-coverage="50% (1/2)"/>
            <line number="3" hits="0" branch="false"/>
            <line number="4" hits="0" branch="false"/>
            <line number="6" hits="2" branch="true" condition-coverage="50% (1/2)"/>
            <line number="10" hits="0" branch="false"/>
            <line number="13" hits="1" branch="false"/>
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>
