<?xml version="1.0"?>
<!-- Eggs laid in its wake, which hatch toward the ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="absolute">360 * $rand</direction>
          <speed>0.25</speed>
          <bullet label="globe">
            <action>
              <wait>70</wait>
              <fire>
                <direction>-40</direction>
                <speed>1.7 + 0.9 * $rank</speed>
                <bullet label="petal"/>
              </fire>
              <repeat>
                <times>4</times>
                <action>
                  <fire>
                    <direction type="sequence">20</direction>
                    <speed>1.7 + 0.9 * $rank</speed>
                    <bullet label="petal"/>
                  </fire>
                </action>
              </repeat>
              <vanish/>
            </action>
          </bullet>
        </fire>
        <wait>16</wait>
      </action>
    </repeat>
  </action>
</bulletml>
