<?xml version="1.0"?>
<!-- Arms of petals wind up in orbit while needles keep the ship moving. -->
<bulletml type="vertical">
  <action label="top1">
    <fire>
      <direction type="absolute">0</direction>
      <speed>1.3</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>10</times>
      <action>
        <fire>
          <direction type="sequence">52</direction>
          <speed type="sequence">0.14</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>7</times>
          <action>
            <fire>
              <direction type="sequence">45</direction>
              <speed type="sequence">0</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
        <wait>10</wait>
      </action>
    </repeat>
    <wait>40</wait>
  </action>
  <action label="top2">
    <repeat>
      <times>3</times>
      <action>
        <wait>36</wait>
        <fire>
          <direction>-22.5</direction>
          <speed>1.9 + 0.9 * $rank</speed>
          <bullet label="needle"/>
        </fire>
        <repeat>
          <times>3</times>
          <action>
            <fire>
              <direction type="sequence">15</direction>
              <speed>1.9 + 0.9 * $rank</speed>
              <bullet label="needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
