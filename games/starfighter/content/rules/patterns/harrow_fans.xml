<?xml version="1.0"?>
<!-- Fans of orbs, each in the gaps of the last. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>2</times>
      <action>
        <fire><direction>-48</direction><speed>1.7</speed><bullet label="orb"/></fire>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">16</direction>
              <speed>1.7</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>34</wait>
        <fire><direction>-40</direction><speed>1.7</speed><bullet label="orb"/></fire>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">16</direction>
              <speed>1.7</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>34</wait>
      </action>
    </repeat>
  </action>
</bulletml>
