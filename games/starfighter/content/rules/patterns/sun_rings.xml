<?xml version="1.0"?>
<!-- Rings of orbs, each turned a little from the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>0</direction><speed>1.5</speed><bullet label="orb"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <repeat>
          <times>19</times>
          <action>
            <fire>
              <direction type="sequence">18</direction>
              <speed>1.5</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
        <wait>42</wait>
        <fire>
          <direction type="sequence">9</direction>
          <speed>1.5</speed>
          <bullet label="orb"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
