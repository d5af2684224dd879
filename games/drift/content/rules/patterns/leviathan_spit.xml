<?xml version="1.0"?>
<!-- Gouts of venom at the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction>-36</direction>
          <speed>1.8 + 0.9 * $rank</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">12</direction>
              <speed>1.8 + 0.9 * $rank</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
        <wait>18</wait>
      </action>
    </repeat>
  </action>
</bulletml>
